import type { MessageDescriptor } from '@lingui/core';
import type * as v from 'valibot';
import type { CatalogueItem } from '../catalogue/items.ts';
import type { Editor } from './editor.ts';
import type { Doc, Holder, Part, Permission } from './envelope.ts';
import type { AnyKind } from './kind.ts';

export type Method = 'POST' | 'PUT' | 'DELETE';
export type Route = `${Method} /${string}`;
export type InputSchema = v.GenericSchema<Holder, Holder>;

/** `{ planId: string }` for `PUT /plan/:planId`. */
export type Params<R extends string> = R extends `${string}:${infer Name}/${infer Rest}`
  ? Record<Name, string> & Params<Rest>
  : R extends `${string}:${infer Name}`
    ? Record<Name, string>
    : unknown;

/** What the document, and the part that a change names, were called when it was made. */
export interface Names {
  title: string;
  part: string;
}

/** What a rule that looks past one document may see. */
export interface Surroundings<Data extends Holder = Holder> {
  /** The document itself, with or without the change. A form has none for one that it creates. */
  own: Data | undefined;
  /** The owner's other documents of this kind. */
  siblings: Doc<Data>[];
  catalogue: CatalogueItem[];
}

export interface CommandRow<
  R extends Route,
  S extends InputSchema,
  Data extends Holder,
  Parts,
  Input = v.InferOutput<S> & Params<R>,
> {
  /** The first parameter names the document or one of its parts. */
  route: R;
  input: S;
  /** The least permission that may run it. */
  needs: Permission;
  /** The list that it adds to in the caller's `builtIn` document, which its route does not name. */
  addsToBuiltIn?: keyof Parts & string;
  /**
   * What the body's `id` names, if the command makes something. A `reset` is a trash item, and a
   * `missingPart` is made only if the document has no part to take the change.
   */
  creates?: 'document' | 'part' | 'missingPart' | 'reset';
  /** The most that its body may hold as a plain REST call, if not the usual for what it `creates`. */
  bodyBytes?: number;
  /** Whether it may run on a document that is in the trash. */
  worksInTrash?: boolean;
  /** The id of a part in any document. If the server has never stored it, the change has no effect. */
  onlyWith?(input: Input): string;
  /** Rewrites a short form of the body, which only plain REST callers send. */
  expand?(body: Holder): Holder;
  /** A rule across documents: for forms and plain REST calls, never for queued changes. */
  guard?(input: Input, around: Surroundings<Data>): void;
  describe(names: Names, input: Input): MessageDescriptor;
  apply(editor: Editor<Data, Parts>, input: Input): void;
}

/** A row with its types erased, as tables hold it. `Args` is what a screen passes to run it. */
export interface Command<Args = unknown> extends CommandRow<
  Route,
  InputSchema,
  Holder,
  Record<string, Part>,
  Holder
> {
  /** Null for a command that serves every kind. */
  kind: AnyKind | null;
  method: Method;
  path: string;
  params: string[];
  readonly args?: Args;
}

/** Whether a success is a 201 that names the new thing. */
export function makesThing({ creates }: Command): boolean {
  return creates === 'document' || creates === 'part';
}

export function defineCommand<R extends Route, S extends InputSchema, Data extends Holder, Parts>(
  kind: AnyKind | null,
  row: CommandRow<R, S, Data, Parts>,
): Command<v.InferInput<S> & Params<R>> {
  const [method, path = ''] = row.route.split(' ');
  const params = [...path.matchAll(/:(\w+)/g)].map((match) => match[1]);
  // Safe because `apply` only ever meets a document of its kind and input that its schema passed.
  return { ...row, kind, method, path, params } as unknown as Command<v.InferInput<S> & Params<R>>;
}
