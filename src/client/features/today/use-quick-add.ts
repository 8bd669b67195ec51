import { useLingui } from '@lingui/react/macro';
import { newId } from '#client/data/device.ts';
import { useCommands } from '#client/data/use-commands.ts';
import { type ShownAs, useDocuments, useSingleton } from '#client/data/use-documents.ts';
import { permissionIn } from '#client/offline/views.ts';
import { setPreferences } from '#domain/accounts/preferences/commands.ts';
import { preferences } from '#domain/accounts/preferences/kind.ts';
import type { CalendarDate } from '#domain/calendar-date.ts';
import { addAction, createPlan } from '#domain/plans/commands.ts';
import { plans } from '#domain/plans/kind.ts';
import { goalsOf, type Plan } from '#domain/plans/plan.ts';

/** Where a new action is, on its plan's page. */
interface Added {
  params: { id: string };
  hash: string;
}

interface QuickAdd {
  /** The plans that she may add to. */
  choices: ShownAs<Plan>[];
  /** Undefined if there is no goal yet. */
  goalId: string | undefined;
  /** Of the goal's plan, or of the one that `add` will make. */
  planName: string;
  /** Throws an AppError if the action is refused. */
  add(name: string, endDate: CalendarDate | null): Added;
}

/** Adds to the `chosen` goal, or else the last one used, or else the first of her own. */
export function useQuickAdd(chosen: string | undefined): QuickAdd {
  const { t } = useLingui();
  const { lastGoalId } = useSingleton(preferences).data;
  const choices = useDocuments(plans).filter(
    (plan) => permissionIn(plan) !== 'read' && goalsOf(plan.data).length > 0,
  );
  const places = choices.flatMap((plan) => goalsOf(plan.data).map(({ id }) => ({ plan, id })));
  const place =
    places.find(({ id }) => id === chosen) ??
    places.find(({ id }) => id === lastGoalId) ??
    places.find(({ plan }) => permissionIn(plan) === 'owner') ??
    places[0];
  const inPlan = useCommands(place?.plan.id);
  const { run } = useCommands();
  const planName = place?.plan.data.name ?? t`My days`;

  function add(name: string, endDate: CalendarDate | null): Added {
    const action = { id: newId(), name, endDate };
    const [id, goalId] = place ? [place.plan.id, place.id] : [newId(), newId()];
    if (place) inPlan.submit(addAction, { goalId, ...action });
    else {
      const goals = [{ id: goalId, name: t`Things to do`, actions: [action] }];
      const aspects = [{ id: newId(), name: t`Everyday life`, goals }];
      inPlan.submit(createPlan, { id, name: planName, aspects });
    }
    if (goalId !== lastGoalId) run(setPreferences, { lastGoalId: goalId });
    return { params: { id }, hash: action.id };
  }
  return { choices, goalId: place?.id, planName, add };
}
