import DataLoader from 'dataloader';
import { groupBy } from '#domain/group-by.ts';
import type { Db } from './schema.ts';

/**
 * Joins the calls made in one turn of the event loop into one call of `work`, which answers them in
 * order. A busy server so makes a few queries for many requests, and an idle one waits for nothing.
 * Nothing is cached: `work` always starts after the calls that it answers.
 */
export function gathered<Asked, Answer>(
  work: (db: Db, asked: Asked[]) => Promise<Answer[]>,
  most = 100,
): (db: Db, asked: Asked) => Promise<Answer> {
  const loaders = new WeakMap<Db, DataLoader<Asked, Answer>>();
  const options = { cache: false, maxBatchSize: most, batchScheduleFn: setImmediate };
  return (db, asked) => {
    const loader = loaders.get(db) ?? new DataLoader((all) => work(db, [...all]), options);
    loaders.set(db, loader);
    return loader.load(asked);
  };
}

/** A gathered query: each caller gets the rows that have her id in `column`. */
export function gatheredBy<Column extends string, Row extends Record<Column, string>>(
  column: Column,
  read: (db: Db, ids: string[]) => Promise<Row[]>,
): (db: Db, id: string) => Promise<Row[]> {
  return gathered(async (db, ids: string[]) => {
    const rowsOf = groupBy<Row, string>(await read(db, ids), (row) => row[column]);
    return ids.map((id) => rowsOf.get(id) ?? []);
  });
}
