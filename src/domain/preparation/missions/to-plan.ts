import type { I18n } from '@lingui/core';
import { msg } from '@lingui/core/macro';
import type { Plan } from '../../plans/plan.ts';
import { type Mission, topOf } from './mission.ts';

/** A plan that holds the mission's goals and waits for their actions. */
export function planFrom(mission: Mission, i18n: I18n, newId: () => string): Plan {
  const groups = [
    { name: msg`Top three goals`, goals: topOf(mission.goals) },
    { name: msg`Other goals`, goals: mission.goals.filter(({ topThree }) => !topThree) },
    { name: msg`Money`, goals: mission.financialGoal ? [{ name: mission.financialGoal }] : [] },
  ];
  return {
    name: mission.name,
    aspects: groups
      .filter(({ goals }) => goals.length > 0)
      .map(({ name, goals }) => ({
        id: newId(),
        name: i18n._(name),
        goals: goals.map((goal) => ({ id: newId(), name: goal.name, actions: [] })),
      })),
  };
}
