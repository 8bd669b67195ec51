import { Trans, useLingui } from '@lingui/react/macro';
import { type ReactElement, useState } from 'react';
import * as v from 'valibot';
import { newId } from '#client/data/device.ts';
import { useCommands } from '#client/data/use-commands.ts';
import { useDraft } from '#client/data/use-draft.ts';
import { Dialog } from '#client/ui/dialog.tsx';
import { Notice } from '#client/ui/notice.tsx';
import { Select } from '#client/ui/select.tsx';
import { Tabs } from '#client/ui/tabs.tsx';
import { useDocumentScope } from '#client/widgets/documents/document-scope.tsx';
import { addAspect, addGoal } from '#domain/plans/commands.ts';
import { goalsOf, type Plan } from '#domain/plans/plan.ts';
import { confirmEdit } from '#client/widgets/plans/notices.ts';
import { AddActionForm } from './add-action-form.tsx';
import { AddPartForm } from './add-part-form.tsx';
import { useDraftForm } from './use-draft-form.ts';

type Tab = 'aspect' | 'goal' | 'action';

const parentId = v.string();

function optionsFor(parts: { id: string; name: string }[]): ReactElement[] {
  return parts.map(({ id, name }) => (
    <option key={id} value={id}>
      {name}
    </option>
  ));
}

/** Adds anywhere in a plan. It stays open for the next part, and what it just added is the next parent. */
export function AddDialog({ plan, onClose }: { plan: Plan; onClose: () => void }): ReactElement {
  const { t } = useLingui();
  const planId = useDocumentScope().documentId;
  const { submit } = useCommands(planId);
  const goals = goalsOf(plan);
  const [tab, setTab] = useState<Tab>(
    goals.length ? 'action' : plan.aspects.length ? 'goal' : 'aspect',
  );
  // Kept like the names, so that a name that comes back goes where it was meant to.
  const [aspectId, setAspectId] = useDraft(`${planId}.add-goal.parent`, parentId);
  const [goalId, setGoalId] = useDraft(`${planId}.add-action.parent`, parentId);
  const aspect = plan.aspects.find(({ id }) => id === aspectId) ?? plan.aspects[0];
  const goal = goals.find(({ id }) => id === goalId) ?? goals[0];
  const aspectForm = useDraftForm(`${planId}.add-aspect`, t`New aspect`);
  const goalForm = useDraftForm(`${planId}.add-goal`, t`New goal`);

  function newAspect(name: string): void {
    const id = newId();
    submit(addAspect, { planId, id, name });
    setAspectId(id);
    confirmEdit(t`Added “${name}”`);
  }
  function newGoal(aspectId: string, name: string): void {
    const id = newId();
    submit(addGoal, { aspectId, id, name });
    setGoalId(id);
    confirmEdit(t`Added “${name}”`);
  }

  const aspectChoice = (
    <Select
      label={t`Aspect`}
      value={aspect?.id}
      onChange={({ target }) => setAspectId(target.value)}
    >
      {optionsFor(plan.aspects)}
    </Select>
  );
  const goalChoice = (
    <Select label={t`Goal`} value={goal?.id} onChange={({ target }) => setGoalId(target.value)}>
      {plan.aspects
        .filter((one) => one.goals.length)
        .map((one) => (
          <optgroup key={one.id} label={one.name}>
            {optionsFor(one.goals)}
          </optgroup>
        ))}
    </Select>
  );
  const panels: Record<Tab, ReactElement> = {
    aspect: (
      <AddPartForm
        form={aspectForm}
        nameLabel={t`Aspect name`}
        action={t`Add aspect`}
        onAdd={newAspect}
      />
    ),
    goal: aspect ? (
      <AddPartForm
        form={goalForm}
        nameLabel={t`Goal name`}
        action={t`Add goal`}
        parent={aspectChoice}
        onAdd={(name) => newGoal(aspect.id, name)}
      />
    ) : (
      <Notice>
        <Trans>A goal belongs to an aspect. Add an aspect first.</Trans>
      </Notice>
    ),
    action: goal ? (
      <AddActionForm goalId={goal.id} parent={goalChoice} />
    ) : (
      <Notice>
        <Trans>An action belongs to a goal. Add a goal first.</Trans>
      </Notice>
    ),
  };
  const tabs: { value: Tab; label: string }[] = [
    { value: 'aspect', label: t`Add aspect` },
    { value: 'goal', label: t`Add goal` },
    { value: 'action', label: t`Add action` },
  ];
  return (
    <Dialog title={t`Add to the plan`} onClose={onClose}>
      <Tabs label={t`What to add`} value={tab} tabs={tabs} onChange={setTab}>
        {panels[tab]}
      </Tabs>
    </Dialog>
  );
}
