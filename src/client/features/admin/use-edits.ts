import * as v from 'valibot';
import type { UnsavedText } from '#client/data/drafts.ts';
import { useDraft } from '#client/data/use-draft.ts';
import { fieldsIn } from '#domain/admin/shape.ts';

type Fields = Record<string, unknown>;

const stored = v.looseObject({ was: v.optional(v.record(v.string(), v.unknown()), {}) });

/** A field that another Admin has saved since this one began to change it. */
export interface Clash {
  name: string;
  theirs: unknown;
  keepMine(): void;
  takeTheirs(): void;
}

export interface Edits<T> {
  /** The server's values, with her changes over them. */
  typed: T;
  /** Undefined while nothing is changed. */
  changes: Partial<T> | undefined;
  /** What each changed field held when she began to change it. */
  was: Fields;
  clashes: Clash[];
  change(next: Fields): void;
  clear(): void;
}

function isSame(one: unknown, other: unknown): boolean {
  return JSON.stringify(one ?? null) === JSON.stringify(other ?? null);
}

/**
 * The draft of a form over values that other Admins can change too. It keeps only the fields that
 * differ from `held`, so that their changes to the others stand.
 */
export function useEdits<T extends Fields>(
  draftName: string,
  held: T,
  schema: v.GenericSchema<Partial<T>>,
  describe?: (changes: Fields) => UnsavedText,
): Edits<T> {
  const [draft, setDraft] = useDraft(draftName, stored);
  const { was = {}, ...rest } = draft ?? {};
  const changes = draft && v.is(schema, rest) ? rest : undefined;
  const mine = fieldsIn(changes);

  function change(next: Fields, seen: Fields = was): void {
    const changed = Object.entries(next).filter(([name, value]) => !isSame(value, held[name]));
    const fields = Object.fromEntries(changed);
    const before = changed.map(([name]) => [
      name,
      name in seen ? seen[name] : (held[name] ?? null),
    ]);
    const state = { ...fields, was: Object.fromEntries(before) };
    setDraft(changed.length ? state : undefined, describe?.(fields));
  }

  const clashes = Object.keys(was)
    .filter((name) => !isSame(was[name], held[name]) && !isSame(mine[name], held[name]))
    .map((name) => ({
      name,
      theirs: held[name],
      keepMine: () => change(mine, { ...was, [name]: held[name] ?? null }),
      takeTheirs: () => change({ ...mine, [name]: held[name] }),
    }));
  return {
    typed: { ...held, ...changes },
    changes,
    was,
    clashes,
    change: (next) => change(next),
    clear: () => setDraft(undefined),
  };
}
