import { Trans, useLingui } from '@lingui/react/macro';
import { useMutation, useQuery } from '@tanstack/react-query';
import { type ReactElement, useState } from 'react';
import * as v from 'valibot';
import { fetchSettings, showSettings, useSettings } from '#client/data/site.ts';
import { useWorkspace } from '#client/data/use-workspace.ts';
import { useStore } from '#client/state/use-store.ts';
import { Button } from '#client/ui/button.tsx';
import { Form } from '#client/ui/form.tsx';
import { Card, Hint } from '#client/ui/layout.tsx';
import { Page } from '#client/ui/page.tsx';
import { TextArea, TextField } from '#client/ui/text-field.tsx';
import { showToast } from '#client/ui/toast.tsx';
import { LoadState } from '#client/widgets/site/load-state.tsx';
import { fieldsIn } from '#domain/admin/shape.ts';
import { limits } from '#domain/limits.ts';
import { locales } from '#domain/locale.ts';
import {
  brandName,
  isWebAddress,
  LONGEST_BRAND,
  LONGEST_TRIAL,
  type OperatorSettings,
  operatorSettings,
  type SiteSettings,
  siteSettings,
} from '#domain/site/settings.ts';
import { readNumber } from '#domain/text/numbers.ts';
import styles from './admin.module.css';
import { HtmlField } from './editor/html-field.tsx';
import { FileField } from './files/file-field.tsx';
import { UploadGuard } from './files/upload-guard.tsx';
import { uploadsUnderWay } from './files/use-asset-upload.ts';
import { fieldLabel, inLanguage } from './labels.ts';
import { SaveFailure } from './save-failure.tsx';
import { useEdits } from './use-edits.ts';

const addresses = ['landingUrl', 'supportUrl', 'shopUrl', 'origins'] as const;
const names = [
  ...addresses,
  'ar',
  'en',
  'nameAr',
  'nameEn',
  'logoUrl',
  'trialDays',
  'proofAr',
  'proofEn',
] as const;
type Name = (typeof names)[number];
const edits = v.partial(v.object(v.entriesFromList(names, v.string())));

function textsOf({
  brandName: brand,
  bankInstructions,
  redirectOrigins,
  proofReason,
  trialDays,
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
    trialDays: String(trialDays),
    proofAr: proofReason.ar,
    proofEn: proofReason.en,
    origins: redirectOrigins.join('\n'),
  };
}

const wordsOf = (text = ''): string[] => text.split(/\s+/).filter(Boolean);

function settingsOf(texts: Record<Name, string>): OperatorSettings {
  return {
    brandName: { ar: texts.nameAr, en: texts.nameEn },
    logoUrl: texts.logoUrl || null,
    landingUrl: texts.landingUrl || null,
    supportUrl: texts.supportUrl || null,
    shopUrl: texts.shopUrl || null,
    bankInstructions: { ar: texts.ar, en: texts.en },
    proofReason: { ar: texts.proofAr, en: texts.proofEn },
    trialDays: readNumber(texts.trialDays.trim() || '0'),
    redirectOrigins: wordsOf(texts.origins),
  };
}

/** The settings that differ, and what each was. */
function requestFor(before: Record<Name, string>, after: Record<Name, string>): object {
  const old = fieldsIn(settingsOf(before));
  const changed = Object.entries(settingsOf(after)).filter(
    ([name, value]) => JSON.stringify(value) !== JSON.stringify(old[name]),
  );
  const was = Object.fromEntries(changed.map(([name]) => [name, old[name]]));
  return { ...Object.fromEntries(changed), was };
}

function SettingsForm(): ReactElement {
  const { t } = useLingui();
  const { api } = useWorkspace();
  const held = textsOf(useSettings());
  const { typed, was, clashes, change, clear } = useEdits(
    'site-settings',
    held,
    edits,
    (fields) => ({ label: t`Site settings`, text: Object.values(fields).join('\n') }),
  );
  const [tried, setTried] = useState(false);
  const labels: Record<string, string> = {
    nameAr: t`Brand name in Arabic`,
    nameEn: t`Brand name in English`,
    logoUrl: t`Logo`,
    ar: t`Bank instructions in Arabic`,
    en: t`Bank instructions in English`,
    trialDays: fieldLabel('trialDays'),
    proofAr: inLanguage(fieldLabel('proofReason'), 'ar'),
    proofEn: inLanguage(fieldLabel('proofReason'), 'en'),
    supportUrl: t`Support chat link`,
    shopUrl: t`Shop link`,
    landingUrl: t`Landing site, where visitors are sent first`,
    origins: t`Sites trusted with a login, one on each line`,
  };
  const labelOf = (name: string): string => labels[name] ?? name;
  const uploading = useStore(uploadsUnderWay) > 0;
  function faultOf(name: Name): string | undefined {
    const limit = LONGEST_BRAND;
    if (name.startsWith('name') && !v.is(brandName.entries.en, typed[name])) {
      return t`Write a name of up to ${limit} characters, with no angle or curly brackets.`;
    }
    const { trialDays, proofReason } = operatorSettings.entries;
    if (name === 'trialDays' && !v.is(trialDays, settingsOf(typed).trialDays)) {
      const limit = LONGEST_TRIAL;
      return t`Write a whole number from 0 to ${limit}.`;
    }
    if (name.startsWith('proof') && !v.is(proofReason.entries.en, typed[name])) {
      const limit = limits.line;
      return t`Write at most ${limit} characters.`;
    }
    const isBad =
      addresses.some((each) => each === name) && !wordsOf(typed[name]).every(isWebAddress);
    return isBad ? t`Write a whole address, starting with https://` : undefined;
  }
  const field = (name: Name) => ({
    label: labelOf(name),
    dir: name === 'ar' || /[a-z]Ar$/.test(name) ? 'rtl' : 'ltr',
    value: typed[name],
    error: tried ? faultOf(name) : undefined,
    onChange: ({ target }: { target: { value: string } }) =>
      change({ ...typed, [name]: target.value }),
  });

  const save = useMutation({
    mutationFn: (json: object) =>
      api.json('/admin/settings', siteSettings, { method: 'PUT', json }),
    onSuccess(saved) {
      showSettings(saved);
      clear();
      showToast(t`Saved`, { ms: 3000 });
    },
    onError: () => fetchSettings().catch(() => undefined),
  });

  function submit(): void {
    setTried(true);
    if (!names.some(faultOf) && !uploading) save.mutate(requestFor({ ...held, ...was }, typed));
  }

  return (
    <Form onSubmit={submit} locked={save.isPending}>
      <div className={styles.pair}>
        <TextField {...field('nameAr')} />
        <TextField {...field('nameEn')} />
      </div>
      <FileField
        use="logo"
        label={labelOf('logoUrl')}
        url={typed.logoUrl}
        onChange={(url) => change({ ...typed, logoUrl: url ?? '' })}
      />
      <Hint>
        <Trans>
          The name and logo show in the app, in its mails and on the home screen of a phone.
        </Trans>
      </Hint>
      <TextField inputMode="numeric" {...field('trialDays')} />
      <Hint>
        <Trans>Each e-mail address can have one trial. With 0 there is none.</Trans>
      </Hint>
      <TextArea {...field('proofAr')} />
      <TextArea {...field('proofEn')} />
      {locales.map((locale) => (
        <HtmlField
          key={locale}
          {...field(locale)}
          lang={locale}
          onText={(text) => change({ ...typed, [locale]: text })}
        />
      ))}
      <TextField type="url" {...field('supportUrl')} />
      <TextField type="url" {...field('shopUrl')} />
      <TextField type="url" {...field('landingUrl')} />
      <Hint>
        <Trans>A link that is left empty is not shown.</Trans>
      </Hint>
      <TextArea {...field('origins')} />
      <Hint>
        <Trans>
          A site listed here can act as a customer who logs in from it, for 15 minutes. List only
          your own.
        </Trans>
      </Hint>
      <SaveFailure {...{ save, clashes, labelOf }} />
      <Button
        type="submit"
        variant="primary"
        disabled={save.isPending || uploading || clashes.length > 0}
      >
        <Trans>Save</Trans>
      </Button>
    </Form>
  );
}

export function SettingsScreen(): ReactElement {
  const { t } = useLingui();
  // The form starts from the server's values, and not from this device's last copy.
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
