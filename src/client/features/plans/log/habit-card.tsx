import { Trans, useLingui } from '@lingui/react/macro';
import { Pause, Play } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { useCommands } from '#client/data/use-commands.ts';
import { todayNow } from '#client/data/use-now.ts';
import { formatTag } from '#client/i18n/format-style.ts';
import { useLocale } from '#client/i18n/use-locale.ts';
import { Button } from '#client/ui/button.tsx';
import { Card, Hint, Row } from '#client/ui/layout.tsx';
import { ProgressBar } from '#client/ui/progress.tsx';
import { useDocumentScope } from '#client/widgets/documents/document-scope.tsx';
import { habitRecord } from '#domain/plans/log/habit-record.ts';
import type { Action } from '#domain/plans/plan.ts';
import { pauseHabit } from '#domain/plans/schedules/commands.ts';
import type { Viewer } from '#domain/plans/viewer.ts';
import { ActionRepeatDialog } from '#client/widgets/plans/schedules/action-repeat-dialog.tsx';
import { RepeatButton } from '#client/widgets/plans/schedules/repeat-button.tsx';
import { ScheduleText } from '#client/widgets/plans/schedules/schedule-text.tsx';
import { HeatMap } from './heat-map.tsx';
import styles from './log.module.css';

export function HabitCard({ action, viewer }: { action: Action; viewer: Viewer }): ReactElement {
  const { t } = useLingui();
  const locale = useLocale();
  const { documentId, canEdit } = useDocumentScope();
  const { run } = useCommands(documentId);
  const [choosing, setChoosing] = useState(false);
  const record = habitRecord(action, viewer);
  const [done, days] = [record.done.length, record.counted];
  const isPaused = action.pauses?.some(({ until }) => until === null) ?? false;
  const pause = (): boolean =>
    run(pauseHabit, { actionId: action.id, paused: !isPaused, date: todayNow() });
  return (
    <Card aria-label={t`How it is going`}>
      <dl className={styles.figures}>
        <div>
          <dt>{t`Strength`}</dt>
          <dd>{record.strength.toLocaleString(formatTag(locale), { style: 'percent' })}</dd>
        </div>
        <div>
          <dt>{t`Days done`}</dt>
          <dd>{t`${done} of ${days}`}</dd>
        </div>
      </dl>
      <ProgressBar label={t`Strength`} fraction={record.strength} />
      <Hint>
        {isPaused ? (
          <Trans>Paused. Days in a pause are not due, and cost no strength.</Trans>
        ) : (
          <Trans>Strength grows each time you do it. One missed day barely dents it.</Trans>
        )}
      </Hint>
      <HeatMap action={action} viewer={viewer} />
      {canEdit ? (
        <Row>
          <RepeatButton of={action} onClick={() => setChoosing(true)} />
          {action.repeat && (
            <Button icon={isPaused ? Play : Pause} onClick={pause}>
              {isPaused ? t`Resume the habit` : t`Pause the habit`}
            </Button>
          )}
        </Row>
      ) : (
        <p>
          <ScheduleText action={action} today={viewer.today} />
        </p>
      )}
      {choosing && canEdit && (
        <ActionRepeatDialog action={action} onClose={() => setChoosing(false)} />
      )}
    </Card>
  );
}
