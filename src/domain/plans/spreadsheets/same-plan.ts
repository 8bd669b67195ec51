import { fold } from '../../folding.ts';

interface Named {
  aspects: { name: string; goals: { name: string; actions: { name: string }[] }[] }[];
}

/** She may have added to a plan or renamed some of it since. */
const LEAST_SHARE = 0.8;

/** The names of a plan's actions, or with none of its goals. */
function namesIn({ aspects }: Named): Set<string> {
  const goals = aspects.flatMap((aspect) => aspect.goals);
  const actions = goals.flatMap((goal) => goal.actions);
  const names = (actions.length > 0 ? actions : goals).map(({ name }) => name);
  return new Set(names.length > 0 ? fold(names.join('\0')).split('\0') : []);
}

/** The first of her plans that already has nearly all that an import would bring. */
export function samePlanIn<Held extends { data: Named }>(
  plans: Held[],
  imported: Named,
): Held | undefined {
  const names = [...namesIn(imported)];
  if (names.length === 0) return undefined;
  return plans.find(({ data }) => {
    const held = namesIn(data);
    return names.filter((name) => held.has(name)).length >= LEAST_SHARE * names.length;
  });
}
