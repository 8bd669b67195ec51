import type { MessageDescriptor } from '@lingui/core';
import { msg } from '@lingui/core/macro';
import { attempt, AppError } from '../app-error.ts';
import { parseCall, targetOf } from '../documents/call.ts';
import type { Names } from '../documents/command.ts';
import type { Doc } from '../documents/envelope.ts';
import { locate } from '../documents/parts.ts';
import { kindNamed } from '../documents/registry.ts';
import type { TimedCall } from './replay.ts';

/** A change that waits on a device. Later releases must read this shape: sync rule 14. */
export interface OutboxRow extends TimedCall {
  /** Its place in the queue, given when it is stored. */
  seq?: number;
  key: string;
  documentId: string;
  names: Names;
  /** How often the server has answered this change with a 500. */
  failures?: number;
  /** Set once it is in a file of unsent changes, which could be sent at any time. */
  isInFile?: boolean;
  /** The document that she was editing, if what this change names left the device as she typed. */
  seen?: Doc;
}

/** `doc` is the document as the user saw it when she made the change. */
export function toOutboxRow(
  call: TimedCall,
  { key, documentId, doc }: { key: string; documentId: string; doc: Doc | undefined },
): OutboxRow {
  const kind = doc && kindNamed(doc.kind);
  const names = { title: '', part: '' };
  if (doc && kind) {
    const name = locate(kind.lists, doc.data, targetOf(parseCall(call), doc.ownerId))?.part.name;
    names.title = kind.title(doc.data);
    names.part = typeof name === 'string' ? name : '';
  }
  const { method, path, body, at } = call;
  return { key, method, path, body, at, documentId, names };
}

/** The change in plain words. */
export function describeChange(row: OutboxRow): MessageDescriptor {
  const invocation = attempt(() => parseCall(row));
  const { title } = row.names;
  if (invocation instanceof AppError) return msg`Changed “${title}”`;
  return invocation.command.describe(row.names, invocation.input);
}

/** What a change set, besides the name that its description already gives. */
export function typedFields(
  row: OutboxRow,
): { field: string; label: MessageDescriptor; value: unknown }[] {
  const invocation = attempt(() => parseCall(row));
  if (invocation instanceof AppError) return [];
  const { command, input } = invocation;
  return Object.entries(command.kind?.fields ?? {})
    .map(([field, label]) => ({ field, label, value: input[field] }))
    .filter(
      ({ field, value }) => field !== 'name' && (typeof value === 'number' || Boolean(value)),
    );
}
