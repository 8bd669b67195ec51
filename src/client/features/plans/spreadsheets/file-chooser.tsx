import { Trans, useLingui } from '@lingui/react/macro';
import { Download, FileSpreadsheet } from 'lucide-react';
import type { ChangeEvent, ReactElement } from 'react';
import { Button } from '#client/ui/button.tsx';
import { Hint, Row } from '#client/ui/layout.tsx';
import styles from './import.module.css';
import { useExportPlan } from './use-export-plan.ts';

// Android greys out a file whose type is not listed, whatever its name ends in.
const ACCEPTED = [
  '.xlsx,.csv,.tsv,.txt,.zip',
  'text/plain,application/zip',
  'text/csv,text/comma-separated-values,text/tab-separated-values',
  'application/vnd.openxmlformats-officedocument.spreadsheetml.sheet',
].join();

/** The input lies unseen over the whole box, so a file can be dropped anywhere on it. */
export function FileChooser({
  file,
  onChoose,
}: {
  file: File | undefined;
  onChoose: (file: File) => void;
}): ReactElement {
  const { t } = useLingui();
  function change({ target }: ChangeEvent<HTMLInputElement>): void {
    const chosen = target.files?.[0];
    if (chosen) onChoose(chosen);
    // Otherwise choosing the same file again, once it is mended, would not count as a change.
    target.value = '';
  }
  const label = file ? t`Choose another file` : t`Choose a file`;
  return (
    <div className={styles.chooser} data-chosen={Boolean(file)}>
      <FileSpreadsheet />
      {file && <bdi>{file.name}</bdi>}
      <strong aria-hidden>{label}</strong>
      <input
        type="file"
        accept={ACCEPTED}
        aria-label={label}
        title=""
        data-autofocus
        onChange={change}
      />
    </div>
  );
}

export function FileHelp(): ReactElement {
  const { t } = useLingui();
  const exportPlan = useExportPlan();
  return (
    <>
      <p>
        <Trans>
          Bring in any list with one action in each row: an Excel, CSV or text file. You will see a
          preview before anything is saved.
        </Trans>
      </p>
      <Hint>
        <Trans>
          Exports of Todoist, TickTick, Microsoft Planner and To Do, Asana, Trello, Notion, ClickUp
          and Loop Habit Tracker are read as they are.
        </Trans>
      </Hint>
      <Row>
        <Button
          icon={Download}
          onClick={() =>
            void exportPlan({ ownerId: '', data: { name: t`My plan`, aspects: [] } }, {})
          }
        >
          <Trans>Download an empty sheet</Trans>
        </Button>
      </Row>
    </>
  );
}
