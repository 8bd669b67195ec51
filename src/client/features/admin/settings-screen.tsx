import { Trans, useLingui } from '@lingui/react/macro';
import { useMutation, useQuery } from '@tanstack/react-query';
import { type ReactElement, useState } from 'react';
import * as v from 'valibot';
import { fetchSettings, showSettings, useSettings } from '#client/data/site.ts';
import { useDraft } from '#client/data/use-draft.ts';
import { useWorkspace } from '#client/data/use-workspace.ts';
import { useStore } from '#client/state/use-store.ts';
import { Button } from '#client/ui/button.tsx';
import { Form } from '#client/ui/form.tsx';
import { Card, Hint } from '#client/ui/layout.tsx';
import { Page } from '#client/ui/page.tsx';
import { TextArea, TextField } from '#client/ui/text-field.tsx';
import { showToast } from '#client/ui/toast.tsx';
import { Failure } from '#client/widgets/site/failure.tsx';
import { LoadState } from '#client/widgets/site/load-state.tsx';
import {
  brandName,
  isWebAddress,
  LONGEST_BRAND,
  type SiteSettings,
  siteSettings,
} from '#domain/site/settings.ts';
import styles from './admin.module.css';
import { FileField } from './files/file-field.tsx';
import { UploadGuard } from './files/upload-guard.tsx';
import { uploadsUnderWay } from './files/use-asset-upload.ts';

const addresses = ['landingUrl', 'supportUrl', 'shopUrl', 'origins'] as const;
const names = [...addresses, 'ar', 'en', 'nameAr', 'nameEn', 'logoUrl'] as const;
type Name = (typeof names)[number];
const edits = v.partial(v.object(v.entriesFromList(names, v.string())));

function textsOf({
  brandName: brand,
  bankInstructions,
  redirectOrigins,
  ...links
}: SiteSettings): Record<Name, string> {
  return {
    nameAr: brand.ar,
    nameEn: brand.en,
    logoUrl: links.logoUrl ?? '',
    landingUrl: links.landingUrl ?? '',
    supportUrl: links.supportUrl ?? '',
    shopUrl: links.shopUrl ?? '',
    ...bankInstructions,
    origins: redirectOrigins.join('\n'),
  };
}

const wordsOf = (text = ''): string[] => text.split(/\s+/).filter(Boolean);

function SettingsForm(): ReactElement {
  const { t } = useLingui();
  const { api } = useWorkspace();
  const [draft, setDraft] = useDraft('site-settings', edits);
  const [tried, setTried] = useState(false);
  const typed = { ...textsOf(useSettings()), ...draft };
  const uploading = useStore(uploadsUnderWay) > 0;
  function faultOf(name: Name): string | undefined {
    const limit = LONGEST_BRAND;
    if (name.startsWith('name') && !v.is(brandName.entries.en, typed[name])) {
      return t`Write a name of up to ${limit} characters, with no angle or curly brackets.`;
    }
    const isBad =
      addresses.some((each) => each === name) && !wordsOf(typed[name]).every(isWebAddress);
    return isBad ? t`Write a whole address, starting with https://` : undefined;
  }
  const edit = (next: v.InferOutput<typeof edits>): void =>
    setDraft(next, { label: t`Site settings`, text: Object.values(next).join('\n') });
  const field = (name: Name) => ({
    dir: name === 'ar' || name === 'nameAr' ? 'rtl' : 'ltr',
    value: typed[name],
    error: tried ? faultOf(name) : undefined,
    onChange: ({ target }: { target: { value: string } }) =>
      edit({ ...draft, [name]: target.value }),
  });

  const save = useMutation({
    mutationFn: (json: object) =>
      api.json('/admin/settings', siteSettings, { method: 'PUT', json }),
    onSuccess(saved) {
      showSettings(saved);
      setDraft(undefined);
      showToast(t`Saved`, { ms: 3000 });
    },
  });

  function submit(): void {
    setTried(true);
    if (names.some(faultOf) || uploading) return;
    const { ar, en, origins, nameAr, nameEn, logoUrl, ...links } = typed;
    const json = {
      ...links,
      brandName: { ar: nameAr, en: nameEn },
      logoUrl: logoUrl || null,
      bankInstructions: { ar, en },
      redirectOrigins: wordsOf(origins),
    };
    save.mutate(json);
  }

  return (
    <Form onSubmit={submit} locked={save.isPending}>
      <div className={styles.pair}>
        <TextField label={t`Brand name in Arabic`} {...field('nameAr')} />
        <TextField label={t`Brand name in English`} {...field('nameEn')} />
      </div>
      <FileField
        use="logo"
        label={t`Logo`}
        url={typed.logoUrl}
        onChange={(url) => edit({ ...draft, logoUrl: url ?? '' })}
      />
      <Hint>
        <Trans>
          The name and logo show in the app, in its mails and on the home screen of a phone.
        </Trans>
      </Hint>
      <TextArea label={t`Bank instructions in Arabic`} {...field('ar')} />
      <TextArea label={t`Bank instructions in English`} {...field('en')} />
      <Hint>
        <Trans>Plain text, or HTML with headings, paragraphs, lists, emphasis and links.</Trans>
      </Hint>
      <TextField label={t`Support chat link`} type="url" {...field('supportUrl')} />
      <TextField label={t`Shop link`} type="url" {...field('shopUrl')} />
      <TextField
        label={t`Landing site, where visitors are sent first`}
        type="url"
        {...field('landingUrl')}
      />
      <Hint>
        <Trans>A link that is left empty is not shown.</Trans>
      </Hint>
      <TextArea label={t`Sites trusted with a login, one on each line`} {...field('origins')} />
      <Hint>
        <Trans>
          A site listed here can act as a customer who logs in from it, for 15 minutes. List only
          your own.
        </Trans>
      </Hint>
      <Failure error={save.error} />
      <Button type="submit" variant="primary" disabled={save.isPending || uploading}>
        <Trans>Save</Trans>
      </Button>
    </Form>
  );
}

export function SettingsScreen(): ReactElement {
  const { t } = useLingui();
  // The form saves every field, so it must start from the server's values and not a stale copy.
  const fresh = useQuery({ queryKey: ['site-settings'], queryFn: fetchSettings, gcTime: 0 });
  return (
    <Page title={t`Site settings`}>
      <Card className={styles.settings}>
        {fresh.data ? <SettingsForm /> : <LoadState read={fresh} />}
      </Card>
      <UploadGuard />
    </Page>
  );
}
