import { notFound } from '#domain/app-error.ts';
import { defaultDocument } from '#domain/documents/apply.ts';
import { type Command, makesThing } from '#domain/documents/command.ts';
import type { AnyKind } from '#domain/documents/kind.ts';
import { commands, kinds } from '#domain/documents/registry.ts';
import { limits } from '#domain/limits.ts';
import { sharedMarks } from '#domain/sharing/shared-marks.ts';
import { readJson } from '../http/body.ts';
import { type Route, route } from '../http/route.ts';
import { translators } from '../translate.ts';
import { readAnyDocument, sharedHoldingsOf } from './access.ts';
import { answerCall } from './rest-write.ts';
import { listDocuments } from './store.ts';
import { viewContextOf } from './view-context.ts';

function commandRoute(command: Command): Route {
  const description = command.describe({ title: '{title}', part: '{part}' }, { name: '{name}' });
  const usual = makesThing(command) ? limits.documentBodyBytes : limits.editBodyBytes;
  const { bodyBytes = usual } = command;
  return route({
    route: command.route,
    access: 'subscriber',
    summary: translators.en._(description),
    documentedInput: command.input,
    status: makesThing(command) ? 201 : undefined,
    handle: async (context) => {
      const { c } = context;
      const path = c.req.path.slice('/api'.length);
      return answerCall(
        context,
        { method: command.method, path, body: await readJson(c, bodyBytes) },
        { command },
      );
    },
  });
}

function readRoutes(kind: AnyKind): Route[] {
  const label = translators.en._(kind.label).toLowerCase();
  const all = route({
    route: `GET /${kind.path.slice(1)}`,
    access: 'subscriber',
    summary: kind.singleton ? `The caller’s ${label}` : `The caller’s ${label} list, newest first`,
    answers: kind.singleton ? kind : [kind],
    handle: async ({ db, caller, locale, now }) => {
      const { user } = caller;
      const context = await viewContextOf({ db, caller, locale }, kind);
      const docs = await listDocuments(db, user.id, kind.name);
      return kind.singleton
        ? kind.view(docs[0] ?? defaultDocument(kind, user.id, now()), context)
        : docs.map((doc) => kind.view(doc, context));
    },
  });
  const name = commands.find((one) => one.kind === kind && one.path.startsWith(`${kind.path}/:`));
  // The same parameter name as the kind's writes, or OpenAPI would see two paths.
  const param = name?.params[0] ?? 'id';
  const one = route({
    route: `GET /${kind.path.slice(1)}/:${param}`,
    access: 'subscriber',
    summary: `One ${label}`,
    answers: kind,
    handle: async ({ c, db, caller, locale }) => {
      const doc = await readAnyDocument(db, caller.user.id, c.req.param(param) ?? '');
      if (doc.kind !== kind.name) throw notFound();
      const view = kind.view(doc, await viewContextOf({ db, caller, locale }, kind));
      if (doc.ownerId === caller.user.id) return view;
      const [shared] = await sharedHoldingsOf(db, caller.user.id, doc.id);
      if (!shared) throw notFound();
      return { ...view, ...sharedMarks(shared.access) };
    },
  });
  return kind.singleton ? [all] : [all, one];
}

/** Every kind's reads and every command's write, made from the registry. */
export const documentRoutes: Route[] = [
  ...kinds.flatMap(readRoutes),
  ...commands.map(commandRoute),
];
