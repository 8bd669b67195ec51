import * as v from 'valibot';
import { asAppError, AppError } from '#domain/app-error.ts';
import type { Call } from '#domain/documents/call.ts';
import type { Command } from '#domain/documents/command.ts';
import { type Holder, isHolder } from '#domain/documents/envelope.ts';
import { locate } from '#domain/documents/parts.ts';
import { kindNamed } from '#domain/documents/registry.ts';
import { changeKey } from '#domain/sync/protocol.ts';
import { blankIfInvisible } from '#domain/text/characters.ts';
import { validate } from '#domain/validation.ts';
import type { RouteContext } from '../http/route.ts';
import { readAnyDocument } from './access.ts';
import { applyChanges } from './apply-changes.ts';
import { documentsOfIds } from './part-ids.ts';
import { viewContextOf } from './view-context.ts';

type Context = RouteContext<string, 'subscriber', unknown>;

const keyHeader = v.object({ 'Idempotency-Key': v.optional(changeKey) });

/** The document or part with this id as `GET` shows it, or just the id if it is gone by now. */
async function viewOf({ db, caller, locale }: Context, id: string): Promise<Holder> {
  const documentId = (await documentsOfIds(db, [id])).get(id) ?? id;
  const doc = await readAnyDocument(db, caller.user.id, documentId).catch(asAppError);
  if (doc instanceof AppError) return { id };
  const kind = kindNamed(doc.kind);
  if (!kind) return { id };
  const view = kind.view(doc, await viewContextOf({ db, caller, locale }, kind));
  return id === doc.id ? view : (locate(kind.lists, view, id)?.part ?? { id });
}

/**
 * A field in which nothing shows is empty, as in the app. The schemas cannot say so: they also
 * take whole documents, in which an earlier release may have stored such a name.
 */
function asTyped(body: unknown): unknown {
  if (!isHolder(body)) return body;
  const fields = Object.entries(body).map(([name, value]) => {
    return [name, typeof value === 'string' ? blankIfInvisible(value) : value];
  });
  return Object.fromEntries(fields);
}

/** Sync rule 4: a plain REST write is a batch of one. It answers with the thing that it names. */
export async function answerCall(
  context: Context,
  call: Call,
  { identity, command }: { identity?: unknown; command?: Command } = {},
): Promise<Holder | Response> {
  const { c } = context;
  const header = validate(keyHeader, { 'Idempotency-Key': c.req.header('idempotency-key') });
  const change = { ...call, body: asTyped(call.body), key: header['Idempotency-Key'], identity };
  const { outcomes, touched } = await applyChanges(context, [change], { guarded: true });
  const [outcome] = outcomes;
  if (outcome?.error) return Response.json(outcome.error, { status: outcome.status });
  if (call.method === 'DELETE') return { success: true, affected: 1 };
  const named = command?.params[0] && c.req.param(command.params[0]);
  return viewOf(context, outcome?.id ?? named ?? [...touched].join());
}
