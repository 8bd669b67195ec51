import type { Operation } from '#domain/sync/protocol.ts';
import { gathered } from '../db/gathered.ts';
import type { Db } from '../db/schema.ts';

export interface Since {
  id: string;
  /** A position. */
  after: number;
}

/** One write: the version that it changed, and the JSON of its operations in one direction. */
export interface Step {
  position: number;
  base: string;
  operations: string;
}

/** For each document, the writes after a position that are still kept, oldest first. */
export async function readSteps(db: Db, way: 'redo' | 'undo', asked: Since[]): Promise<Step[][]> {
  const earliest = new Map<string, number>();
  for (const { id, after } of asked) earliest.set(id, Math.min(after, earliest.get(id) ?? after));
  const rows = await db
    .selectFrom('documentPatches')
    .select(['documentId', 'position', 'base', `${way} as operations`])
    .where((is) =>
      is.or(
        [...earliest].map(([id, after]) => is('documentId', '=', id).and('position', '>', after)),
      ),
    )
    .execute();
  rows.sort((a, b) => a.position - b.position);
  return asked.map(({ id, after }) =>
    rows.filter(({ documentId, position }) => documentId === id && position > after),
  );
}

export const stepsBack = gathered((db, asked: Since[]) => readSteps(db, 'undo', asked));

export function operationsOf(steps: Step[]): Operation[] {
  return steps.flatMap(({ operations }) => JSON.parse(operations));
}
