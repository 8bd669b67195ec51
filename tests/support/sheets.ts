import { badCellText } from '#domain/plans/spreadsheets/bad-cell-text.ts';
import { readPlan } from '#domain/plans/spreadsheets/read-plan.ts';
import { translators } from '#server/translate.ts';

export const action = (name, details = {}) => ({
  name,
  quantity: null,
  weight: null,
  executor: null,
  startDate: null,
  endDate: null,
  complete: false,
  note: null,
  ...details,
});

/** Reads text or bytes, and gives the notes and errors in English. */
export async function read(content, choices = {}, timeZone = 'Asia/Riyadh') {
  const bytes = typeof content === 'string' ? Buffer.from(content) : content;
  const reading = await readPlan(bytes, 'Year.csv', choices, { timeZone, today: '2027-01-01' });
  const { en } = translators;
  return {
    ...reading,
    actions: reading.plan?.aspects.flatMap(({ goals }) => goals.flatMap(({ actions }) => actions)),
    notes: reading.notes?.map((note) => en._(note)),
    errors:
      reading.reasons?.map((reason) => en._(reason)) ??
      reading.badCells?.map((cell) => badCellText(cell, en)),
  };
}

/** A plan as lines of "aspect > goal: actions". */
export function outline({ aspects }) {
  return aspects.flatMap(({ name, goals }) =>
    goals.length
      ? goals.map((goal) => `${name} > ${goal.name}: ${goal.actions.map(({ name }) => name)}`)
      : [name],
  );
}
