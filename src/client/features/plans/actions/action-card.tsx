import { Trans, useLingui } from '@lingui/react/macro';
import { Scale } from 'lucide-react';
import { memo, type ReactElement } from 'react';
import { formatDate } from '#client/i18n/format-date.ts';
import { formatDigits } from '#client/i18n/format-number.ts';
import { useLocale } from '#client/i18n/use-locale.ts';
import { useSortableRow } from '#client/ui/sortable.tsx';
import { Conflicts } from '#client/widgets/documents/conflicts.tsx';
import { isFinished, isMeasured } from '#domain/plans/log/amounts.ts';
import type { Action } from '#domain/plans/plan.ts';
import { OpenComments } from '../comments/plan-comments.tsx';
import { PartName } from '../part-name.tsx';
import styles from './action-card.module.css';
import { type ActionViewProps, useActionControls } from './action-controls.tsx';
import { DatesWarning } from './dates-warning.tsx';
import { LogLine } from './log-line.tsx';
import { StatusBadge } from './status-badge.tsx';
import type { Detail } from '#client/widgets/plans/details/use-action-fields.ts';

const Facts = memo(function Facts(action: Pick<Action, Detail | 'weight'>): ReactElement {
  const { executor, weight, note } = action;
  const locale = useLocale();
  // In full: a message's own number format would round it.
  const quantity = action.quantity === null ? null : formatDigits(action.quantity, locale);
  const [start, end] = [action.startDate, action.endDate].map(
    (date) => date && formatDate(date, locale),
  );
  const time = formatDigits(action.remindAt ?? '', locale);
  return (
    <>
      {executor && <bdi className={styles.executor}>{executor}</bdi>}
      {weight !== null && (
        <span>
          <Trans>Weight {weight}</Trans>
        </span>
      )}
      {quantity !== null && (
        <span>
          <Trans>Quantity {quantity}</Trans>
        </span>
      )}
      {(start ?? end) && (
        <span className={styles.dates}>
          {start && (
            <span>
              <Trans>
                From <bdi>{start}</bdi>
              </Trans>
            </span>
          )}
          {end && (
            <span>
              <Trans>
                Until <bdi>{end}</bdi>
              </Trans>
            </span>
          )}
        </span>
      )}
      {action.remindAt && (
        <span>
          <Trans>
            Reminder at <bdi>{time}</bdi>
          </Trans>
        </span>
      )}
      {note && (
        <span className={styles.note}>
          <bdi>{note}</bdi>
        </span>
      )}
    </>
  );
});

const Content = memo(function Content(props: ActionViewProps): ReactElement {
  const { t } = useLingui();
  const { action } = props;
  const { tick, options, commentButton, openDetails, openWeight } = useActionControls(props);
  const { id, name, startDate, endDate, executor, weight, note, remindAt } = action;
  const quantity = isMeasured(action) ? null : action.quantity;
  const facts = (
    <>
      <StatusBadge action={action} />
      <DatesWarning action={action} />
      <Facts
        {...{ startDate, endDate, executor, quantity, note, remindAt }}
        weight={options ? null : weight}
      />
    </>
  );
  return (
    <>
      <div className={styles.head}>
        {tick}
        <div className={styles.name} data-complete={isFinished(action)}>
          <PartName level="action" id={id} name={name} />
        </div>
        {options || commentButton}
      </div>
      {options ? (
        <div className={styles.foot}>
          <button
            type="button"
            className={styles.facts}
            title={t`Details`}
            aria-haspopup="dialog"
            onClick={openDetails}
          >
            {facts}
          </button>
          <button
            type="button"
            className={styles.weight}
            aria-haspopup="dialog"
            onClick={openWeight}
          >
            <Scale /> {weight === null ? <Trans>Weight</Trans> : <Trans>Weight {weight}</Trans>}
          </button>
        </div>
      ) : (
        <p className={styles.facts}>{facts}</p>
      )}
      <LogLine action={action} />
      <OpenComments action={action} inRow />
      <Conflicts of={action} />
    </>
  );
});

interface ActionCardProps {
  action: Action;
  index: number;
  total: number;
}

export const ActionCard = memo(function ActionCard({
  action,
  index,
  total,
}: ActionCardProps): ReactElement {
  const { rowProps, ...row } = useSortableRow(action.id, action.name);
  return (
    <li
      {...rowProps}
      aria-label={action.name}
      aria-posinset={index + 1}
      aria-setsize={total}
      className={styles.card}
    >
      <Content action={action} {...row} />
    </li>
  );
});
