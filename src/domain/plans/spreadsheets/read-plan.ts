import type { MessageDescriptor } from '@lingui/core';
import { msg } from '@lingui/core/macro';
import { asAppError } from '../../app-error.ts';
import type { Choices, Device, Doubts } from './conventions.ts';
import { someOf } from './entries.ts';
import { isHistory } from './habit-history.ts';
import { headingScore, knownHeaderRow } from './header.ts';
import { logHeaderOf } from './log-sheet.ts';
import { inspectFile, readFile } from './read-file.ts';
import { type Outcome, readSheet } from './read-sheet.ts';
import { excerpt, type Sheet, unreadable } from './sheet.ts';

export interface Refusal {
  outcome: 'refused';
  reasons: MessageDescriptor[];
}

/** Plain data, which a worker can post. `sheets` names those that can be read, the usual one first. */
export type Reading = (Outcome | Refusal) & { sheets: string[]; doubts: Doubts };

/** From this score a sheet's headings are those of a list, and no cover page's. */
const LIST_SCORE = 3;

/** The sheets that hold something other than history, those with known headings first. */
function tablesIn(all: Sheet[]): Sheet[] {
  const filled = all.filter(({ rows }) => rows.length > 0);
  const tables = filled.filter((sheet) => !logHeaderOf(sheet) && !isHistory(sheet));
  const scores = new Map(
    tables.map((sheet) => {
      const cells = [...(knownHeaderRow(sheet.rows)?.cells.values() ?? [])];
      return [sheet, Math.min(LIST_SCORE, headingScore(cells.map(({ text }) => text)))];
    }),
  );
  if (tables.length === 0) return filled;
  return tables.sort((a, b) => (scores.get(b) ?? 0) - (scores.get(a) ?? 0));
}

/** Reads a workbook, a text file or a ZIP of CSV files as a plan: all of it, or none. */
export async function readPlan(
  bytes: Uint8Array,
  fileName: string,
  choices: Choices,
  device: Device,
): Promise<Reading> {
  let sheets: string[] = [];
  let encoding;
  try {
    encoding = inspectFile(bytes, choices.encoding);
    if (encoding && !encoding.way) return { outcome: 'question', sheets, doubts: { encoding } };
    const all = await readFile(bytes, encoding?.way);
    const tables = tablesIn(all);
    sheets = tables.map(({ name }) => name);
    const sheet = tables.find(({ name }) => name === (choices.sheet ?? sheets[0]));
    if (!sheet) {
      const name = excerpt(choices.sheet ?? '');
      throw unreadable(msg`The file has no sheet “${name}” with a table of actions.`);
    }
    const names = someOf(sheets.filter((name) => name !== sheet.name));
    if (names) sheet.notes.push(msg`Sheets left out: ${names}`);
    const others = all.filter((other) => other !== sheet);
    const result = readSheet({ sheet, others, fileName }, choices, device);
    return { ...result, sheets, doubts: { ...result.doubts, encoding } };
  } catch (error) {
    const reasons = [asAppError(error).text].flat();
    return { outcome: 'refused', reasons, sheets, doubts: { encoding } };
  }
}
