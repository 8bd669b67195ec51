import { Trans, useLingui } from '@lingui/react/macro';
import { useQuery } from '@tanstack/react-query';
import { type ReactElement, useState } from 'react';
import * as v from 'valibot';
import { fetchSettings, showSettings, useSettings } from '#client/data/site.ts';
import { useCall } from '#client/data/use-call.ts';
import { useDraft } from '#client/data/use-draft.ts';
import { useWorkspace } from '#client/data/use-workspace.ts';
import { Button } from '#client/ui/button.tsx';
import { Form } from '#client/ui/form.tsx';
import { Card, Hint } from '#client/ui/layout.tsx';
import { ErrorList } from '#client/ui/notice.tsx';
import { Page } from '#client/ui/page.tsx';
import { TextArea, TextField } from '#client/ui/text-field.tsx';
import { showToast } from '#client/ui/toast.tsx';
import { LoadState } from '#client/widgets/site/load-state.tsx';
import { isWebAddress, type SiteSettings, siteSettings } from '#domain/site/settings.ts';
import styles from './admin.module.css';

const names = ['landingUrl', 'supportUrl', 'shopUrl', 'ar', 'en', 'origins'] as const;
type Name = (typeof names)[number];
const edits = v.partial(v.object(v.entriesFromList(names, v.string())));

function textsOf({
  bankInstructions,
  redirectOrigins,
  ...links
}: SiteSettings): Record<Name, string> {
  return {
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
  const call = useCall();
  const typed = { ...textsOf(useSettings()), ...draft };
  const isBad = (name: Name): boolean =>
    name !== 'ar' && name !== 'en' && !wordsOf(typed[name]).every(isWebAddress);
  const edit = (next: v.InferOutput<typeof edits>): void =>
    setDraft(next, { label: t`Site settings`, text: Object.values(next).join('\n') });
  const field = (name: Name) => ({
    dir: name === 'ar' ? 'rtl' : 'ltr',
    value: typed[name],
    error: tried && isBad(name) ? t`Write a whole address, starting with https://` : undefined,
    onChange: ({ target }: { target: { value: string } }) =>
      edit({ ...draft, [name]: target.value }),
  });

  function submit(): void {
    setTried(true);
    if (names.some(isBad)) return;
    const { ar, en, origins, ...links } = typed;
    const json = { ...links, bankInstructions: { ar, en }, redirectOrigins: wordsOf(origins) };
    call.run(async () => {
      showSettings(await api.json('/admin/settings', siteSettings, { method: 'PUT', json }));
      setDraft(undefined);
      showToast(t`Saved`, { ms: 3000 });
    });
  }

  return (
    <Form onSubmit={submit}>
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
      {call.lines && <ErrorList lines={call.lines} />}
      <Button type="submit" variant="primary" disabled={call.busy}>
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
    </Page>
  );
}
