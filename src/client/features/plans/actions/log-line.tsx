import { useLingui } from '@lingui/react/macro';
import { CalendarDays, ChartLine } from 'lucide-react';
import type { ReactElement } from 'react';
import { Conflicts } from '#client/widgets/documents/conflicts.tsx';
import { useDocumentScope } from '#client/widgets/documents/document-scope.tsx';
import { ActionLink } from '#client/widgets/plans/action-link.tsx';
import { AddAmountButton } from '#client/widgets/plans/amount-form.tsx';
import { LogFacts } from '#client/widgets/plans/log-facts.tsx';
import { isMeasured } from '#domain/plans/log/amounts.ts';
import type { Action } from '#domain/plans/plan.ts';
import { useOutlineView } from '../outline-view.ts';
import { ScheduleText } from '#client/widgets/plans/schedules/schedule-text.tsx';
import styles from './log-line.module.css';

/** Under a habit or a measured action in its plan: how it stands, as a link to its page. */
export function LogLine({ action }: { action: Action }): ReactElement | null {
  const { t } = useLingui();
  const { viewer } = useOutlineView();
  const { documentId: planId, canEdit, conflicts } = useDocumentScope();
  const { id: actionId, repeat, earlier, entries = [] } = action;
  if (!repeat && !earlier && !isMeasured(action) && entries.length === 0) return null;
  const disputed = conflicts.length
    ? entries.filter(({ id }) => conflicts.some(({ partId }) => partId === id))
    : [];
  return (
    <>
      <div className={styles.line}>
        <ActionLink {...{ planId, actionId }}>
          {repeat ? <CalendarDays /> : <ChartLine />}
          <span className={styles.facts}>
            {repeat && <ScheduleText action={action} today={viewer.today} />}
            {repeat || isMeasured(action) ? (
              <LogFacts action={action} viewer={viewer} />
            ) : (
              t`History`
            )}
          </span>
        </ActionLink>
        {canEdit && isMeasured(action) && <AddAmountButton {...{ planId, action }} />}
      </div>
      {disputed.map((entry) => (
        <Conflicts key={entry.id} of={entry} />
      ))}
    </>
  );
}
