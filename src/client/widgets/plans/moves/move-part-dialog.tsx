import { Trans, useLingui } from '@lingui/react/macro';
import { useNavigate } from '@tanstack/react-router';
import { type ReactElement, useState } from 'react';
import { flushSync } from 'react-dom';
import { newId } from '#client/data/device.ts';
import { errorText } from '#client/data/error-text.ts';
import { useDocuments } from '#client/data/use-documents.ts';
import { useWorkspace } from '#client/data/use-workspace.ts';
import { Button, ButtonLink } from '#client/ui/button.tsx';
import { Dialog } from '#client/ui/dialog.tsx';
import { Form } from '#client/ui/form.tsx';
import { Hint } from '#client/ui/layout.tsx';
import { Select } from '#client/ui/select.tsx';
import { showToast } from '#client/ui/toast.tsx';
import { useDocumentScope } from '#client/widgets/documents/document-scope.tsx';
import { AppError, attempt } from '#domain/app-error.ts';
import { isBuiltIn } from '#domain/documents/kind.ts';
import { locate } from '#domain/documents/parts.ts';
import { plans } from '#domain/plans/kind.ts';
import { stepsToOtherPlan } from '#domain/plans/moves/to-other-plan.ts';
import type { Plan } from '#domain/plans/plan.ts';
import { isReadOnly } from '#domain/plans/viewer.ts';
import { type Movable, useMove } from './use-move.ts';

function parentsIn({ aspects }: Plan, level: Movable): { id: string; name: string }[] {
  if (level === 'goal') return aspects;
  return aspects.flatMap((aspect) =>
    aspect.goals.map(({ id, name }) => ({ id, name: `${aspect.name} · ${name}` })),
  );
}

interface MovePartProps {
  level: Movable;
  id: string;
  name: string;
  onClose: () => void;
}

export function MovePartDialog({ level, id, name, onClose }: MovePartProps): ReactElement | null {
  const { t } = useLingui();
  const { replica, account } = useWorkspace();
  const { documentId } = useDocumentScope();
  const every = useDocuments(plans);
  // The inbox is where actions wait to be filed, so nothing is moved into it.
  const all = every.filter(
    (doc) => !isBuiltIn(doc) && (doc.id === documentId || !(isReadOnly(doc) || doc.data.archived)),
  );
  const [planId, setPlanId] = useState(documentId);
  const [chosen, setChosen] = useState<string>();
  const [error, setError] = useState<string>();
  const moveWithin = useMove(level);
  const navigate = useNavigate();
  const from = every.find((doc) => doc.id === documentId);
  const to = all.find((doc) => doc.id === planId) ?? all[0];
  const place = from && locate(plans.lists, from.data, id);
  if (!place) return null;
  if (!to) {
    return (
      <Dialog title={t`Move “${name}”`} onClose={onClose}>
        <Hint>{t`There is no plan to take it yet.`}</Hint>
        <ButtonLink to="/content/preparation/salplan" variant="primary">
          <Trans>Make your first plan</Trans>
        </ButtonLink>
      </Dialog>
    );
  }
  const parents = parentsIn(to.data, level).filter((one) => one.id !== place.parent.id);
  const parentId = (parents.find((one) => one.id === chosen) ?? parents[0])?.id;

  const move = (): void => {
    if (!parentId) return;
    if (to === from) {
      flushSync(onClose);
      return moveWithin(id, parentId, undefined);
    }
    const copyId = attempt(() => {
      const steps = stepsToOtherPlan(
        { part: place.part, from, to, parentId, userId: account.userId },
        newId,
      );
      flushSync(() =>
        steps.forEach((step) => replica.run(step.command, step.args, step.documentId)),
      );
      return String(steps[0].args.id);
    });
    if (copyId instanceof AppError) return setError(errorText(copyId));
    const open = (): void =>
      void navigate({
        to: '/content/preparation/salplan/$id',
        params: { id: to.id },
        hash: copyId,
      });
    showToast(t`Moved “${name}”`, { action: { label: t`Open`, run: open } });
  };

  return (
    <Dialog title={t`Move “${name}”`} onClose={onClose}>
      <Form onSubmit={move}>
        {(all.length > 1 || to !== from) && (
          <Select label={t`Plan`} value={to.id} onChange={({ target }) => setPlanId(target.value)}>
            {all.map((doc) => (
              <option key={doc.id} value={doc.id}>
                {doc.data.name}
              </option>
            ))}
          </Select>
        )}
        {parentId ? (
          <Select
            label={level === 'goal' ? t`Aspect` : t`Goal`}
            value={parentId}
            error={error}
            onChange={({ target }) => setChosen(target.value)}
          >
            {parents.map((parent) => (
              <option key={parent.id} value={parent.id}>
                {parent.name}
              </option>
            ))}
          </Select>
        ) : (
          <Hint>
            {level === 'goal'
              ? t`This plan has no other aspect to take it.`
              : t`This plan has no other goal to take it.`}
          </Hint>
        )}
        <Button type="submit" variant="primary" disabled={!parentId}>
          <Trans>Move</Trans>
        </Button>
      </Form>
    </Dialog>
  );
}
