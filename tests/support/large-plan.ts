const executors = ['Sara', 'عمر', 'Lina', null];
const times = (count, make) => Array.from({ length: count }, (_, index) => make(index + 1));

/** The body of a plan with so many aspects, goals in each and actions in each, numbered throughout. */
export function largePlan(aspects, goals, actions) {
  const made = { goals: 0, actions: 0 };
  const day = (offset) => new Date(Date.UTC(2027, 0, 1 + offset)).toISOString().slice(0, 10);
  const action = () => {
    const number = (made.actions += 1);
    const start = (number * 7) % 300;
    return {
      name: `Action ${number}`,
      executor: executors[number % executors.length],
      startDate: day(start),
      endDate: day(start + 20),
      weight: 1 + (number % 24),
      quantity: number % 5 ? null : number % 100,
      note: number % 7 ? null : 'ملاحظة قصيرة عن هذا الإجراء',
    };
  };
  const goal = () => ({ name: `Goal ${(made.goals += 1)}`, actions: times(actions, action) });
  return {
    name: 'Large plan',
    aspects: times(aspects, (number) => ({ name: `Aspect ${number}`, goals: times(goals, goal) })),
  };
}
