import * as folderCommands from '../folders/commands.ts';
import { folders } from '../folders/kind.ts';
import * as planCommands from '../plans/commands.ts';
import { plans } from '../plans/kind.ts';
import * as playlistCommands from '../playlists/commands.ts';
import { playlists } from '../playlists/kind.ts';
import * as preferenceCommands from '../preferences/commands.ts';
import { preferences } from '../preferences/kind.ts';
import type { Command } from './command.ts';
import * as everyKindCommands from './commands.ts';
import { type AnyKind, singletonId } from './kind.ts';

/** One line for each kind. Routes, sync, the trash and the simulation all read this table. */
const registry: [AnyKind, Record<string, Command>][] = [
  [plans, planCommands],
  [folders, folderCommands],
  [playlists, playlistCommands],
  [preferences, preferenceCommands],
];

export const kinds: AnyKind[] = registry.map(([kind]) => kind);

export const commands: Command[] = [
  ...registry.flatMap(([, table]) => Object.values(table)),
  ...Object.values(everyKindCommands),
];

/** Undefined for a kind from a newer release, which is stored but not shown. */
export function kindNamed(name: string): AnyKind | undefined {
  return kinds.find((kind) => kind.name === name);
}

export function createCommandOf(kind: AnyKind): Command | undefined {
  return commands.find((command) => command.kind === kind && command.creates === 'document');
}

/** The kind of which `id` is this user's one document, if there is one. */
export function singletonKindOf(id: string, userId: string): AnyKind | undefined {
  return kinds.find((kind) => kind.singleton && singletonId(kind, userId) === id);
}
