import type { Command } from './command.ts';
import { type AnyKind, builtInId } from './kind.ts';

/** Each `commands.ts` exports its commands and nothing else. */
const tables = import.meta.glob<Record<string, Command>>('../**/commands.ts', { eager: true });

/** Routes, sync, the trash, search, export and the simulation all read these two lists. */
export const commands: Command[] = Object.values(tables).flatMap((table) => Object.values(table));

export const kinds: AnyKind[] = [...new Set(commands.flatMap(({ kind }) => kind ?? []))];

/** Undefined for a kind from a newer release, which is stored but not shown. */
export function kindNamed(name: string): AnyKind | undefined {
  return kinds.find((kind) => kind.name === name);
}

export function createCommandOf(kind: AnyKind): Command | undefined {
  return commands.find((command) => command.kind === kind && command.creates === 'document');
}

/** The kind of this user's built-in document with this id, if there is one. */
export function builtInKindOf(id: string, userId: string): AnyKind | undefined {
  return kinds.find((kind) => (kind.singleton || kind.builtIn) && builtInId(kind, userId) === id);
}
