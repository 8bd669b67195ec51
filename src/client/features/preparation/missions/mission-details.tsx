import { Trans, useLingui } from '@lingui/react/macro';
import { useNavigate } from '@tanstack/react-router';
import { ListChecks, WandSparkles } from 'lucide-react';
import type { ReactElement } from 'react';
import { newId } from '#client/data/device.ts';
import { useCommands } from '#client/data/use-commands.ts';
import type { ShownAs } from '#client/data/use-documents.ts';
import { useOpened } from '#client/data/use-opened.ts';
import { useLocale } from '#client/i18n/use-locale.ts';
import { Button } from '#client/ui/button.tsx';
import { Dialog } from '#client/ui/dialog.tsx';
import { Conflicts } from '#client/widgets/documents/conflicts.tsx';
import { useDocumentScope } from '#client/widgets/documents/document-scope.tsx';
import { SharedBy } from '#client/widgets/sharing/shared-by.tsx';
import { createPlan } from '#domain/plans/commands.ts';
import { editMission } from '#domain/preparation/missions/commands.ts';
import {
  type Mission,
  missionFields,
  TOP,
  topFirst,
} from '#domain/preparation/missions/mission.ts';
import { missionNote } from '#domain/preparation/missions/note.ts';
import { planFrom } from '#domain/preparation/missions/to-plan.ts';
import { DetailsFoot } from '../details-foot.tsx';
import { NumberedList } from '../numbered-list.tsx';
import { Part } from '../part.tsx';
import { WrittenText } from '../written-text.tsx';
import { DueLine } from './due-line.tsx';
import { FinancialGoal } from './financial-goal.tsx';
import { MissionMenu } from './mission-menu.tsx';

export function MissionDetails({ doc }: { doc: ShownAs<Mission> }): ReactElement {
  const { t, i18n } = useLingui();
  const { close } = useOpened();
  const navigate = useNavigate();
  const { canEdit } = useDocumentScope();
  const { submit, run } = useCommands();
  const { id: missionId, data } = doc;
  const { name, note } = data;
  const skills = topFirst(data.skills);
  const written = missionNote(data, useLocale());

  function makePlan(): void {
    const id = newId();
    if (!run(createPlan, { id, ...planFrom(data, i18n, newId) })) return;
    void navigate({ to: '/content/preparation/salplan/$id', params: { id } });
  }

  return (
    <Dialog title={name} onClose={close}>
      <SharedBy doc={doc} />
      <DueLine dueDate={data.dueDate} />
      <Conflicts of={data} />
      <Part title={t`Skills`}>
        <NumberedList
          items={skills.map((one) => one.name)}
          details={skills.map((one) => one.property)}
          top={TOP}
        />
      </Part>
      <Part title={t`Goals`}>
        <NumberedList items={topFirst(data.goals).map((one) => one.name)} top={TOP} />
      </Part>
      <FinancialGoal mission={data} />
      <WrittenText
        holderId={missionId}
        field="note"
        label={t`Mission note`}
        value={note}
        schema={missionFields.note}
        onSave={(note, was) => submit(editMission, { missionId, note, was })}
      />
      {canEdit && !note && (
        <Button
          icon={WandSparkles}
          onClick={() => run(editMission, { missionId, note: written, was: { note } })}
        >
          <Trans>Suggest a wording</Trans>
        </Button>
      )}
      <DetailsFoot
        handout={{ title: name, sections: [{ body: note ?? written }] }}
        menu={<MissionMenu doc={doc} />}
      >
        <Button variant="primary" icon={ListChecks} onClick={makePlan}>
          <Trans>Make a plan from this mission</Trans>
        </Button>
      </DetailsFoot>
    </Dialog>
  );
}
