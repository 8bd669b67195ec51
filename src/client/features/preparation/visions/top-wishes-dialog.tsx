import { Trans, useLingui } from '@lingui/react/macro';
import { Minus, Plus } from 'lucide-react';
import type { ReactElement } from 'react';
import { useCommands } from '#client/data/use-commands.ts';
import type { ShownAs } from '#client/data/use-documents.ts';
import { useDraft } from '#client/data/use-draft.ts';
import { useOpened } from '#client/data/use-opened.ts';
import { Button } from '#client/ui/button.tsx';
import { Dialog } from '#client/ui/dialog.tsx';
import { Conflicts } from '#client/widgets/documents/conflicts.tsx';
import {
  beginStep,
  choosingState,
  move,
  resumeChoosing,
  sidesOf,
  wanted,
} from '#domain/preparation/visions/choosing.ts';
import { editVision } from '#domain/preparation/visions/commands.ts';
import type { Vision } from '#domain/preparation/visions/vision.ts';
import { StepBody, StepFoot, Steps } from '../steps.tsx';
import { WishSide } from './wish-side.tsx';

export function TopWishesDialog({ doc }: { doc: ShownAs<Vision> }): ReactElement {
  const { t } = useLingui();
  const { show, close } = useOpened();
  const { run } = useCommands(doc.id);
  const { id: wishId, data } = doc;
  const [draft, setDraft] = useDraft(`${wishId}.choosing`, choosingState);
  const state = resumeChoosing(data, draft);
  const { field } = state;
  const { left, chosen } = sidesOf(data, state);
  const [count, total] = [chosen.length, wanted[field]];
  const isFirst = field === 'top20';
  const onMove = (name: string): void => setDraft(move(data, state, name));
  const toFirst = (): void => setDraft(beginStep(data, 'top20'));

  function next(): void {
    if (!run(editVision, { wishId, [field]: chosen, was: { [field]: state.was } })) return;
    setDraft(isFirst ? beginStep(data, 'top10') : undefined);
    if (!isFirst) show(wishId);
  }

  return (
    <Dialog title={data.name} onClose={close}>
      <Steps names={[t`Top 20`, t`Top 10`]} step={isFirst ? 0 : 1} onBack={toFirst} />
      <Conflicts of={data} />
      <StepBody
        key={field}
        lead={
          isFirst
            ? t`Choose the 20 wishes that you want most.`
            : t`Now choose 10 of them, the dearest first.`
        }
      >
        <WishSide
          title={t`To choose from`}
          icon={Plus}
          names={left}
          isClosed={count >= total}
          onMove={onMove}
        />
        <WishSide
          title={isFirst ? t`Top 20` : t`Top 10`}
          icon={Minus}
          names={chosen}
          onMove={onMove}
        />
      </StepBody>
      <StepFoot obstacle={t`${count} of ${total} chosen`}>
        <Button variant="quiet" onClick={isFirst ? () => show(wishId, 'edit') : toFirst}>
          <Trans>Back</Trans>
        </Button>
        <Button variant="primary" disabled={count !== total} onClick={next}>
          {isFirst ? t`Next` : t`Save`}
        </Button>
      </StepFoot>
    </Dialog>
  );
}
