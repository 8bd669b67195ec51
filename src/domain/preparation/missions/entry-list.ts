import { ENTRIES, TOP, topOf } from './mission.ts';
import { type EntryList, listOf } from './wizard.ts';

/** Whether what is typed can be added, or is a real change to the entry being edited. */
export function canCommit(list: EntryList, needsProperty: boolean): boolean {
  const [name, property] = [list.name.trim(), list.property.trim()];
  if (!name || (needsProperty && !property)) return false;
  if (list.editing === null) return list.entries.length < ENTRIES;
  const edited = list.entries[list.editing];
  return name !== edited?.name || property !== edited.property;
}

export function commit(list: EntryList): EntryList {
  const typed = { name: list.name.trim(), property: list.property.trim() };
  if (list.editing === null) return listOf([...list.entries, { ...typed, topThree: false }]);
  const entries = list.entries.map((one, at) => (at === list.editing ? { ...one, ...typed } : one));
  return endEdit({ ...list, entries });
}

export function beginEdit(list: EntryList, editing: number): EntryList {
  const { name = '', property = '' } = list.entries[editing] ?? {};
  return { ...list, name, property, editing, aside: { name: list.name, property: list.property } };
}

/** Goes back to the new entry, as far as it had been typed. */
export function endEdit({ entries, aside }: EntryList): EntryList {
  return { ...listOf(entries), ...aside };
}

export function without(list: EntryList, index: number): EntryList {
  return { ...list, entries: list.entries.toSpliced(index, 1) };
}

/** Marks or unmarks one of the top three. A fourth is not taken. */
export function toggleTop(list: EntryList, index: number): EntryList {
  const entries = list.entries.map((one, at) =>
    at === index ? { ...one, topThree: !one.topThree } : one,
  );
  return topOf(entries).length > TOP ? list : { ...list, entries };
}
