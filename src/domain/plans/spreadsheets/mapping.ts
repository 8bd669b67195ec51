import { msg } from '@lingui/core/macro';
import {
  allColumns,
  type Column,
  describesGoal,
  headingOf,
  isSpareHeading,
  mayBeAimedAt,
} from './columns.ts';
import type { Choices, ColumnUse, Field } from './conventions.ts';
import type { Header } from './header.ts';
import { keysOf, type Layout } from './layouts.ts';
import { lookOf, lookOfCells, looksLikeValue } from './looks.ts';
import { type Cell, columnLetter, excerpt, type Row, unreadable } from './sheet.ts';
import { wordKey } from './words.ts';

/** How many of a column's cells are looked at. */
const SAMPLE_CELLS = 200;
/** A Gantt chart has a column for each day, which nobody wants to be shown. */
const MOST_COLUMNS = 100;

interface Source {
  index: number;
  heading: string;
  cells: Cell[];
}

/** A column's claim to a field. The lowest rank has it. */
interface Claim {
  source: Source;
  column: Column;
  rank: number;
}

function sourcesOf(headerRow: Row, rows: Row[]): Source[] {
  const samples = new Map(
    [...headerRow.cells.keys()].map((index): [number, Cell[]] => [index, []]),
  );
  for (const row of rows) {
    for (const [index, cell] of row.cells) {
      const cells = samples.get(index) ?? [];
      const isHeading = cell.text === headerRow.cells.get(index)?.text;
      if (cells.length < SAMPLE_CELLS && !isHeading)
        samples.set(index, cells).get(index)?.push(cell);
    }
  }
  return [...samples]
    .sort(([a], [b]) => a - b)
    .map(([index, cells]) => ({ index, heading: headerRow.cells.get(index)?.text ?? '', cells }));
}

function claimsInLayout(sources: Source[], { columns }: Layout): Claim[] {
  const lists = allColumns.map((column) => ({ column, keys: keysOf(columns[column]) }));
  return sources.flatMap((source) =>
    lists.flatMap(({ column, keys }) => {
      const rank = keys.indexOf(wordKey(source.heading));
      return rank < 0 ? [] : { source, column, rank };
    }),
  );
}

function claimsByHeading(sources: Source[]): Claim[] {
  const claims = sources.flatMap((source): Claim[] => {
    const heading = headingOf(source.heading);
    if (!heading) return [];
    const { column, rank } = heading;
    if (column !== 'status') return [{ source, column, rank }];
    // "Done" may head the days on which things were done, or ticks beside a column of statuses.
    if (lookOfCells(source.cells) === 'dates') return [{ source, column: 'completedOn', rank }];
    return [
      { source, column, rank },
      { source, column: 'progress', rank: rank + 1000 },
    ];
  });
  const hasStatus = claims.some(({ column }) => column === 'progress');
  return claims.filter(({ source }) => hasStatus || !mayBeAimedAt(source.heading));
}

/** Her own choices, each of which names a column by its heading or its letter. */
function chosenFields(sources: Source[], choices: Choices['columns']): Map<Source, Field> {
  const chosen = new Map<Source, Field>();
  for (const [given, field] of choices ?? []) {
    const source =
      sources.find(({ index }) => columnLetter(index) === given) ??
      sources.find(({ heading }) => heading && wordKey(heading) === wordKey(given));
    const name = excerpt(given);
    if (!source) throw unreadable(msg`The sheet has no column “${name}”.`);
    // The later of two choices has the field.
    for (const [other, taken] of chosen) {
      if (taken === field && field !== 'note') chosen.set(other, 'none');
    }
    chosen.set(source, field);
  }
  return chosen;
}

/** Which column is which field: by her choices, then by the app's layout or else the headings. */
export function mappingOf(
  headerRow: Row,
  rows: Row[],
  layout: Layout | undefined,
  choices: Choices['columns'],
  width = Infinity,
): { header: Header; uses: ColumnUse[] } {
  // What lies beyond a CSV file's headings has overflowed from a cell, and is refused as that.
  const sources = sourcesOf(headerRow, rows).filter(({ index }) => index < width);
  const fields = chosenFields(sources, choices);
  const claims = layout ? claimsInLayout(sources, layout) : claimsByHeading(sources);
  const [only, second] = sources.filter(({ cells }) => cells.length > 0);
  if (only && !second && claims.length === 0)
    claims.push({ source: only, column: 'action', rank: 0 });

  const twins = new Set<Source>();
  const won = new Map<Column, number>();
  const chosen = new Set(fields.values());
  for (const { source, column, rank } of claims.sort((a, b) => a.rank - b.rank)) {
    if (fields.has(source)) continue;
    const isTaken = won.has(column) || (chosen.has(column) && column !== 'note');
    if (won.get(column) === rank) twins.add(source);
    if (isTaken && !(layout && column === 'note')) continue;
    fields.set(source, column);
    won.set(column, rank);
  }

  const known = new Set(layout && keysOf([layout.spare, ...Object.values(layout.columns)].join()));
  const taken = new Set(fields.values());
  function doubtAbout(source: Source): ColumnUse['doubt'] {
    const look = lookOf(source.heading, source.cells);
    if (look ?? twins.has(source)) return look ?? 'twin';
    // Goals alone are a plan, but their actions may be here under a heading that is not known.
    const mayHoldActions =
      taken.has('goal') && !taken.has('action') && !describesGoal(source.heading);
    return mayHoldActions && !source.cells.every(looksLikeValue) ? 'actions' : undefined;
  }
  const uses = sources.map((source): ColumnUse => {
    const { index, heading, cells } = source;
    const isSpare = known.has(wordKey(heading)) || isSpareHeading(heading);
    const field = fields.get(source);
    const doubt = field || isSpare || cells.length === 0 ? undefined : doubtAbout(source);
    const example = excerpt(cells[0]?.text ?? '');
    return {
      index,
      heading: excerpt(heading),
      example,
      field: doubt ? undefined : (field ?? 'none'),
      doubt,
    };
  });

  const header: Required<Header> = { row: headerRow, indexes: new Map(), moreNotes: [] };
  for (const { index, field = 'none' } of uses) {
    if (field === 'none') continue;
    if (header.indexes.has(field)) header.moreNotes.push(index);
    else header.indexes.set(field, index);
  }
  const shown = uses.filter(({ example, field }) => example || field !== 'none');
  return { header, uses: shown.filter(({ field }, at) => at < MOST_COLUMNS || field !== 'none') };
}
