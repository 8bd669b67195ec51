import { Trans, useLingui } from '@lingui/react/macro';
import { useNavigate } from '@tanstack/react-router';
import { type FormEvent, type ReactElement, useMemo, useState } from 'react';
import { newId } from '#client/data/device.ts';
import { errorLines } from '#client/data/error-text.ts';
import { useCommands } from '#client/data/use-commands.ts';
import { useDocuments } from '#client/data/use-documents.ts';
import { Button, ButtonLink } from '#client/ui/button.tsx';
import { Dialog } from '#client/ui/dialog.tsx';
import { Row } from '#client/ui/layout.tsx';
import { ErrorList, Notice } from '#client/ui/notice.tsx';
import { Spinner } from '#client/ui/progress.tsx';
import { TextField } from '#client/ui/text-field.tsx';
import { showToast } from '#client/ui/toast.tsx';
import { checkText } from '#client/widgets/documents/check-text.ts';
import { mapIds } from '#domain/documents/parts.ts';
import { createPlan } from '#domain/plans/commands.ts';
import { plans } from '#domain/plans/kind.ts';
import { planContent } from '#domain/plans/plan.ts';
import { samePlanIn } from '#domain/plans/spreadsheets/same-plan.ts';
import { FileChooser, FileHelp } from './file-chooser.tsx';
import { ImportFaults } from './import-faults.tsx';
import { ImportPreview } from './import-preview.tsx';
import { ImportQuestions } from './import-questions.tsx';
import styles from './import.module.css';
import { type Source, useReading } from './use-reading.ts';

function AlreadyHere({
  id,
  name,
  onOpen,
}: {
  id: string;
  name: string;
  onOpen: () => void;
}): ReactElement {
  const open = (
    <ButtonLink to="/content/preparation/salplan/$id" params={{ id }} onClick={onOpen}>
      <Trans>Open</Trans>
    </ButtonLink>
  );
  return (
    <Notice tone="warning" actions={open}>
      <Trans>
        You already have this plan, as “<bdi>{name}</bdi>”. Importing it again makes a second one.
      </Trans>
    </Notice>
  );
}

export function ImportDialog({ onClose }: { onClose: () => void }): ReactElement {
  const { t } = useLingui();
  const { submit } = useCommands();
  const navigate = useNavigate();
  const [source, setSource] = useState<Source>();
  const [typedName, setTypedName] = useState<string>();
  const [refusal, setRefusal] = useState<string[]>();
  const { reading, busy } = useReading(source);
  const ready = reading?.outcome === 'plan' ? reading : undefined;
  const held = useDocuments(plans);
  const same = useMemo(() => ready && samePlanIn(held, ready.plan), [held, ready]);
  const shownName = typedName ?? ready?.plan.name ?? '';

  function read(next: Source): void {
    setRefusal(undefined);
    setSource(next);
  }

  function save(event: FormEvent): void {
    event.preventDefault();
    if (!ready || busy) return;
    try {
      const id = newId();
      const name = checkText(planContent.entries.name, shownName, t`Plan name`);
      submit(createPlan, { ...mapIds(plans.lists, { ...ready.plan }, newId), id, name });
      onClose();
      showToast(t`Imported “${name}”`);
      void navigate({ to: '/content/preparation/salplan/$id', params: { id } });
    } catch (error) {
      setRefusal(errorLines(error));
    }
  }

  return (
    <Dialog title={t`Import a plan`} onClose={onClose}>
      <form className={styles.form} aria-busy={busy} onSubmit={save}>
        <FileChooser file={source?.file} onChoose={(file) => read({ file, choices: {} })} />
        {!source && <FileHelp />}
        {busy && !reading && <Spinner label={t`Reading the file…`} />}
        {source && reading && (
          <>
            <ImportQuestions
              reading={reading}
              choices={source.choices}
              onChange={(choices) => read({ ...source, choices })}
            />
            <ImportFaults reading={reading} />
          </>
        )}
        {ready && (
          <>
            {same && <AlreadyHere id={same.id} name={same.data.name} onOpen={onClose} />}
            <TextField
              label={t`Plan name`}
              value={shownName}
              onChange={({ target }) => setTypedName(target.value)}
            />
            <ImportPreview plan={ready.plan} notes={ready.notes} />
          </>
        )}
        {source && (
          <div className={styles.foot}>
            {refusal && <ErrorList lines={refusal} />}
            <Row end>
              <Button onClick={onClose}>
                <Trans>Cancel</Trans>
              </Button>
              <Button type="submit" variant="primary" disabled={!ready || busy}>
                {same ? <Trans>Import it again</Trans> : <Trans>Import plan</Trans>}
              </Button>
            </Row>
          </div>
        )}
      </form>
    </Dialog>
  );
}
