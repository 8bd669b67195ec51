import { diffArrays } from 'diff';
import { type Holder, isHolder, isPart } from '#domain/documents/envelope.ts';
import type { Operation } from '#domain/sync/protocol.ts';

/** A list that takes more insertions and removals than this is replaced whole. */
const MOST_STEPS = 500;

/** Parts and trash items are known by their ids, and anything else by its content. */
function keyOf(item: unknown): string {
  if (isPart(item)) return item.id;
  return isHolder(item) && isPart(item.part) ? item.part.id : JSON.stringify(item);
}

function compareLists(before: unknown[], after: unknown[], path: string, out: Operation[]): void {
  const most = Math.min(before.length, after.length);
  let [start, end] = [0, 0];
  for (; start < most; start += 1) {
    if (before[start] === after[start]) continue;
    if (keyOf(before[start]) !== keyOf(after[start])) break;
    compare(before[start], after[start], `${path}/${start}`, out);
  }
  if (start === before.length && start === after.length) return;
  while (start + end < most && before.at(-1 - end) === after.at(-1 - end)) end += 1;
  const keysOf = (list: unknown[]): string[] => list.slice(start, list.length - end).map(keyOf);
  const runs = diffArrays(keysOf(before), keysOf(after), { maxEditLength: MOST_STEPS });
  if (!runs) return void out.push({ op: 'replace', path, value: after });
  let [from, to] = [start, start];
  for (const { added, removed, count } of runs) {
    for (let step = 0; step < count; step += 1) {
      if (added) out.push({ op: 'add', path: `${path}/${to}`, value: after[to] });
      else if (removed) out.push({ op: 'remove', path: `${path}/${to}` });
      else compare(before[from], after[to], `${path}/${to}`, out);
      if (!added) from += 1;
      if (!removed) to += 1;
    }
  }
}

function compareFields(before: Holder, after: Holder, path: string, out: Operation[]): void {
  const pathTo = (field: string): string =>
    `${path}/${field.replaceAll('~', '~0').replaceAll('/', '~1')}`;
  const has = (holder: Holder, field: string): boolean =>
    Object.hasOwn(holder, field) && holder[field] !== undefined;
  for (const field of Object.keys(after)) {
    const value = after[field];
    if (value === before[field] || value === undefined) continue;
    if (has(before, field)) compare(before[field], value, pathTo(field), out);
    else out.push({ op: 'add', path: pathTo(field), value });
  }
  for (const field of Object.keys(before)) {
    if (before[field] !== undefined && !has(after, field))
      out.push({ op: 'remove', path: pathTo(field) });
  }
}

function compare(before: unknown, after: unknown, path: string, out: Operation[]): void {
  if (before === after) return;
  if (Array.isArray(before) && Array.isArray(after)) compareLists(before, after, path, out);
  else if (isHolder(before) && isHolder(after)) compareFields(before, after, path, out);
  else out.push({ op: 'replace', path, value: after });
}

/**
 * The RFC 6902 operations that turn one version of a document into another. They hold no value of
 * `before`. Objects that the two share are not opened, so the cost follows the change.
 */
export function diff(before: Holder, after: Holder): Operation[] {
  const operations: Operation[] = [];
  compareFields(before, after, '', operations);
  return operations;
}
