/** Makes the plan Year > Health > Run > Buy shoes, and gives each part's id and path. */
export async function addSamplePlan(client) {
  const { body } = await client.post('/plan', {
    name: 'Year',
    aspects: [{ name: 'Health', goals: [{ name: 'Run', actions: [{ name: 'Buy shoes' }] }] }],
  });
  const [aspect] = body.aspects;
  const [goal] = aspect.goals;
  const ids = { plan: body.id, aspect: aspect.id, goal: goal.id, action: goal.actions[0].id };
  return {
    ids,
    plan: `/plan/${ids.plan}`,
    aspect: `/plan/aspect/${ids.aspect}`,
    goal: `/plan/aspect/goal/${ids.goal}`,
    action: `/plan/aspect/goal/action/${ids.action}`,
  };
}

export function namesOf(things) {
  return things.map(({ name }) => name);
}
