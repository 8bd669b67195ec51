import { Trans, useLingui } from '@lingui/react/macro';
import { CircleHelp } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import * as v from 'valibot';
import { usePublicTexts } from '#client/data/use-public-texts.ts';
import { useLocale } from '#client/i18n/use-locale.ts';
import { Accordion } from '#client/ui/accordion.tsx';
import { EmptyState } from '#client/ui/empty-state.tsx';
import { LinkedText } from '#client/ui/linked-text.tsx';
import { Page } from '#client/ui/page.tsx';
import { Redirect } from '#client/ui/redirect.tsx';
import { TextField } from '#client/ui/text-field.tsx';
import { LoadState } from '#client/widgets/site/load-state.tsx';
import { SupportLink } from '#client/widgets/site/support-link.tsx';
import { itemsOf } from '#domain/catalogue/items.ts';
import { bestFirst } from '#domain/search/find.ts';

function Questions({ title, onSounds }: { title: string; onSounds: boolean }): ReactElement {
  const { t } = useLingui();
  const locale = useLocale();
  const texts = usePublicTexts();
  const [search, setSearch] = useState('');
  const isNoList = texts.error instanceof Error && v.isValiError(texts.error.cause);
  if (!texts.data && isNoList) return <Redirect to="/" />;

  const listed = itemsOf(texts.data ?? [], 'faq').filter((one) => one.isSalMagicFAQ === onSounds);
  const found = bestFirst(listed, search, (one) => [one.question, one.everydayNames, one.answer]);
  return (
    <Page title={title}>
      <TextField
        label={t`Search the questions`}
        placeholder={t`Search the questions`}
        hideLabel
        type="search"
        value={search}
        onChange={({ target }) => setSearch(target.value)}
      />
      {!texts.data && <LoadState read={texts} />}
      {found.length > 0 && (
        <Accordion
          items={found.map(({ id, question, answer }) => ({
            id,
            title: question[locale],
            content: <LinkedText text={answer[locale]} />,
          }))}
        />
      )}
      {texts.data && !found.length && (
        <EmptyState icon={CircleHelp} title={t`No question matches`} action={<SupportLink />}>
          <Trans>Try fewer words, or other ones.</Trans>
        </EmptyState>
      )}
    </Page>
  );
}

export function FaqScreen(): ReactElement {
  const { t } = useLingui();
  return <Questions title={t`Frequently asked questions`} onSounds={false} />;
}

export function SoundFaqScreen(): ReactElement {
  const { t } = useLingui();
  return <Questions title={t`Questions about tones and sounds`} onSounds />;
}
