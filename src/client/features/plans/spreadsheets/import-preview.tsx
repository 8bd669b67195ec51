import type { MessageDescriptor } from '@lingui/core';
import { Trans, useLingui } from '@lingui/react/macro';
import { Circle, CircleCheck } from 'lucide-react';
import { memo, type ReactElement, useState } from 'react';
import { Digits } from '#client/i18n/digits.tsx';
import { formatDate } from '#client/i18n/format-date.ts';
import { useLocale } from '#client/i18n/use-locale.ts';
import { Button } from '#client/ui/button.tsx';
import { Hint } from '#client/ui/layout.tsx';
import { Notice } from '#client/ui/notice.tsx';
import { repeatText } from '#domain/plans/schedules/repeat-text.ts';
import type { SheetAction, SheetPlan } from '#domain/plans/spreadsheets/outline.ts';
import styles from './import.module.css';

const FIRST_LINES = 100;

function ActionLine({ action }: { action: SheetAction }): ReactElement {
  const locale = useLocale();
  const { t, i18n } = useLingui();
  const facts = [
    [t`Repeat`, repeatText(action, i18n) || null],
    [t`Quantity`, action.quantity],
    [t`Unit`, action.unit ?? null],
    [t`Weight`, action.weight],
    [t`Executor`, action.executor],
    [t`Start date`, action.startDate && formatDate(action.startDate, locale)],
    [t`End date`, action.endDate && formatDate(action.endDate, locale)],
    [t`Note`, action.note],
  ].filter(([, value]) => value !== null);
  return (
    <div className={styles.action}>
      {action.complete ? <CircleCheck role="img" aria-label={t`Done`} /> : <Circle />}
      <div>
        <bdi>{action.name}</bdi>
        <dl>
          {facts.map(([label, value]) => (
            <div key={label}>
              <dt>{label}</dt>
              <dd dir="auto">{typeof value === 'number' ? <Digits>{value}</Digits> : value}</dd>
            </div>
          ))}
        </dl>
      </div>
    </div>
  );
}

type Line = { Heading: 'h3' | 'h4'; name: string } | SheetAction;

export const ImportPreview = memo(function ImportPreview({
  plan,
  notes,
}: {
  plan: SheetPlan;
  notes: MessageDescriptor[];
}): ReactElement {
  const { t, i18n } = useLingui();
  const [shown, setShown] = useState(FIRST_LINES);
  const lines = plan.aspects.flatMap((aspect): Line[] => [
    { Heading: 'h3', name: aspect.name },
    ...aspect.goals.flatMap(({ name, actions }): Line[] => [{ Heading: 'h4', name }, ...actions]),
  ]);
  const aspects = plan.aspects.length;
  const goals = plan.aspects.reduce((sum, aspect) => sum + aspect.goals.length, 0);
  const actions = lines.length - aspects - goals;
  return (
    <section aria-label={t`Preview`} className={styles.preview}>
      <Hint role="status">
        <Trans>
          Aspects: {aspects} · Goals: {goals} · Actions: {actions}
        </Trans>
      </Hint>
      {notes.length > 0 && (
        <Notice tone="warning">
          {notes.map((note, at) => (
            <p key={at}>{i18n._(note)}</p>
          ))}
        </Notice>
      )}
      {lines.slice(0, shown).map((line, at) =>
        'Heading' in line ? (
          <line.Heading key={at}>
            <bdi>{line.name}</bdi>
          </line.Heading>
        ) : (
          <ActionLine key={at} action={line} />
        ),
      )}
      {lines.length > shown && (
        <Button onClick={() => setShown(shown * 2)}>
          <Trans>Show more</Trans>
        </Button>
      )}
    </section>
  );
});
