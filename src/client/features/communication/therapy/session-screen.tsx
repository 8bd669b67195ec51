import { Trans, useLingui } from '@lingui/react/macro';
import { useNavigate } from '@tanstack/react-router';
import { Archive, X } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { newId } from '#client/data/device.ts';
import { useCatalogue } from '#client/data/use-catalogue.ts';
import { useLocale } from '#client/i18n/use-locale.ts';
import { Button, ButtonLink, IconButton } from '#client/ui/button.tsx';
import { ConfirmDialog, Dialog } from '#client/ui/dialog.tsx';
import { Row } from '#client/ui/layout.tsx';
import { showToast } from '#client/ui/toast.tsx';
import { useRoster, useSteps } from '#client/widgets/clients/use-roster.ts';
import { CatalogueGate } from '#client/widgets/listening/catalogue-gate.tsx';
import { caseOf } from '#domain/communication/therapy/cases.ts';
import { createSession } from '#domain/communication/therapy/commands.ts';
import { advance, endRatingsOf, goBack, stepOf } from '#domain/communication/therapy/flow.ts';
import { HealingPage } from '../healing-page.tsx';
import { filing } from './session-client.ts';
import { flowOf, useSessionDraft } from './session-draft.ts';
import { SessionStart } from './session-start.tsx';
import { SessionStep } from './session-step.tsx';

function WeakNotice({ onBack, onGoOn }: { onBack: () => void; onGoOn: () => void }): ReactElement {
  const { t } = useLingui();
  return (
    <Dialog title={t`The feeling is already mild`} onClose={onBack}>
      <p>
        <Trans>Below 4, the case may be too weak to need a session.</Trans>
      </p>
      <Row end>
        <Button onClick={onBack} data-autofocus>
          <Trans>Change the rating</Trans>
        </Button>
        <Button variant="primary" onClick={onGoOn}>
          <Trans>Just write a note</Trans>
        </Button>
      </Row>
    </Dialog>
  );
}

export function SessionScreen(): ReactElement {
  const { t } = useLingui();
  const locale = useLocale();
  const navigate = useNavigate();
  const [roster, runSteps] = [useRoster(), useSteps()];
  const { draft, change, begin, clear } = useSessionDraft();
  const [discarding, setDiscarding] = useState(false);
  const handsFree = useState(false);
  const caseName = caseOf(useCatalogue(), draft.caseId)?.name[locale];
  const flow = flowOf(draft);
  const { at } = stepOf(flow);
  const underWay = at !== 'first' && at !== 'weak';

  function back(): void {
    change({ answers: goBack(flow).answers, typed: String(flow.answers.at(-1) ?? '') });
  }

  function save(): void {
    const { name, caseId, date, note } = draft;
    const { clientId, steps } = filing(roster, draft, newId);
    const args = { id: newId(), name, clientId, caseId, date, note, ...endRatingsOf(flow) };
    if (!runSteps([...steps, { command: createSession, args }])) return;
    clear();
    showToast(t`The session is saved`);
    void navigate({ to: '/content/communication/healingguide/archiveSessions' });
  }

  const intro = underWay ? (
    <>
      <bdi>{draft.name}</bdi> {caseName && `· ${caseName}`}
    </>
  ) : (
    t`For a client, or for yourself. Stop at any point if it becomes upsetting.`
  );
  const action = underWay ? (
    <IconButton icon={X} label={t`Discard the session`} onClick={() => setDiscarding(true)} />
  ) : (
    <ButtonLink to="/content/communication/healingguide/archiveSessions" icon={Archive}>
      <Trans>Archive</Trans>
    </ButtonLink>
  );
  return (
    <HealingPage title={t`Therapy session`} intro={intro} actions={action}>
      <CatalogueGate failure={{ title: t`Failed to fetch data!` }}>
        {underWay ? (
          <SessionStep
            key={flow.answers.length}
            {...{ draft, change, handsFree }}
            onBack={back}
            onSave={save}
          />
        ) : (
          <SessionStart draft={draft} change={change} onBegin={begin} />
        )}
      </CatalogueGate>
      {at === 'weak' && (
        <WeakNotice onBack={back} onGoOn={() => change({ answers: advance(flow, null).answers })} />
      )}
      {discarding && (
        <ConfirmDialog
          title={t`Discard this work?`}
          action={t`Discard`}
          onConfirm={clear}
          onClose={() => setDiscarding(false)}
        >
          <Trans>It exists only on this device, and cannot be brought back.</Trans>
        </ConfirmDialog>
      )}
    </HealingPage>
  );
}
