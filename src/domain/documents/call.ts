import { msg } from '@lingui/core/macro';
import * as v from 'valibot';
import { AppError } from '../app-error.ts';
import { validate } from '../validation.ts';
import type { Command } from './command.ts';
import { type Holder, isHolder } from './envelope.ts';
import { builtInId } from './kind.ts';
import { mapIds } from './parts.ts';
import { commands } from './registry.ts';
import { checkPartCount } from './size.ts';

/** One REST write, with its path as the specification writes it. */
export interface Call {
  method: string;
  path: string;
  body?: unknown;
}

/** A call that names a command and has passed its schema. */
export interface Invocation {
  command: Command;
  /** The body and the path's parameters together. */
  input: Holder;
  /** When a document that is imported, or sent again after a restore, was first made. */
  madeAt?: number;
}

const dated = v.object({ madeAt: v.optional(v.pipe(v.number(), v.safeInteger(), v.minValue(0))) });

// Fewest parameters first, so that a literal segment wins over an id in the same place.
const patterns = commands
  .toSorted((a, b) => a.params.length - b.params.length)
  .map((command) => ({
    command,
    pattern: new RegExp(`^${command.path.replace(/:(\w+)/g, '(?<$1>[^/]+)')}$`),
  }));

export function toCall(command: Command, args: Holder): Call {
  const path = command.path.replace(/:(\w+)/g, (_, name: string) => String(args[name]));
  const body = Object.fromEntries(
    Object.entries(args).filter(([name]) => !command.params.includes(name)),
  );
  return { method: command.method, path, body };
}

/** Sync rule 2: the server makes the ids that a caller leaves out. */
function withIds(command: Command, body: Holder, newId: () => string): Holder {
  const idFor = (part: Holder): unknown => part.id ?? newId();
  return { ...mapIds(command.kind?.lists ?? [], body, idFor), id: idFor(body) };
}

export function parseCall({ method, path, body }: Call, newId?: () => string): Invocation {
  for (const { command, pattern } of patterns) {
    const match = command.method === method && pattern.exec(path);
    if (!match) continue;
    let full = body ?? {};
    if (isHolder(full)) {
      const expanded = command.expand?.(full) ?? full;
      if (command.kind) checkPartCount(command.kind, expanded);
      full = command.creates && newId ? withIds(command, expanded, newId) : expanded;
    }
    const input = { ...validate(command.input, full), ...match.groups };
    return { command, input, ...(command.creates === 'document' && validate(dated, full)) };
  }
  const call = `${method} ${path}`.slice(0, 200);
  throw new AppError(404, 'noSuchCommand', msg`${call} is not a change that can be synced.`);
}

/** The id that leads to the document: its own, or one of its parts'. */
export function targetOf({ command, input }: Invocation, userId: string): string {
  if (command.kind && (command.kind.singleton || command.addsToBuiltIn))
    return builtInId(command.kind, userId);
  return String(command.creates === 'document' ? input.id : input[command.params[0] ?? '']);
}
