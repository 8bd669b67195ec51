import type { MessageDescriptor } from '@lingui/core';
import type * as v from 'valibot';
import type { CalendarDate } from '../calendar-date.ts';
import type { CatalogueItem } from '../catalogue/items.ts';
import type { Playable } from '../listening/mixes/playable.ts';
import type { Locale } from '../locale.ts';
import type { EntityName } from '../sharing/terms.ts';
import {
  type Command,
  type CommandRow,
  defineCommand,
  type InputSchema,
  type Params,
  type Route,
} from './command.ts';
import type { Doer, Renaming } from './doer.ts';
import type { Doc, Holder, Part } from './envelope.ts';

export interface ViewContext {
  locale: Locale;
  catalogue: CatalogueItem[];
  /** The reader's own singletons, such as her folders. The server gives them to `view`. */
  singletons?: Doc[];
  readerId?: string;
}

interface KindRow<Data extends Holder, Parts> {
  name: string;
  label: MessageDescriptor;
  /** `GET path` lists the documents and `GET path/:id` gives one. */
  path: string;
  /** The whole of `data`. The kind's create command takes all of it, beside an `id`. */
  content: v.GenericSchema<Holder, Data>;
  /** Set for a kind of which every user has exactly one, found from the caller. */
  singleton?: boolean;
  /** Set for a kind of which every user has one from the start, beside those that she makes. */
  builtIn?: { name: string; content: Holder };
  /** Set for a kind that can be shared: its `entityName` in the sharing calls. */
  sharedAs?: EntityName;
  /** Fields of the data that a recipient with `update` may not change, by any command. */
  ownerFields?: string[];
  /** For each list of parts: what one is called, and the route parameter that names one. */
  parts: Record<keyof Parts, { label: MessageDescriptor; param: string }>;
  /** The fields that people read, in the order that they are shown. */
  fields: Record<string, MessageDescriptor>;
  /** The fields that are on or off. A merge can put one in conflict, which needs its label. */
  toggles?: Record<string, MessageDescriptor>;
  /** For a field, the others that describe its value. They win and lose together with it. */
  followers?: Record<string, string[]>;
  /** Fields that hold no one's work, such as a setting. They are never in conflict. */
  silentFields?: string[];
  /** Fields and lists that search leaves out, since they hold no words or repeat those of parts. */
  unsearched?: string[];
  title(data: Data): string;
  /** Needed only where a part has no `name` of its own. */
  partName?(part: Part, context: ViewContext): string | undefined;
  link(id: string): string;
  /** Set if the screen at `link` goes to the part whose id is the address's fragment. */
  opensAtParts?: boolean;
  /** Brings what is copied from other fields up to date, in a draft, after any command. */
  refresh?(draft: Data, before: Data): void;
  /** Makes a part's fields fit each other, after a merge or a chosen version has set some of them. */
  reconcile?(part: Holder, former: Holder, now: number): void;
  /** Set for a kind whose parts record who did what. */
  log?: {
    /** The data or a part, with its doers renamed. What does not change stays the same object. */
    renamed<T extends Holder>(holder: T, renaming: Renaming): T;
    /** The fields that no one sets outright, each with how a merge by `doer` joins a copy's to it. */
    joins: Record<string, (stored: Holder, copy: Holder, doer: Doer) => unknown>;
  };
  /** Set for a kind whose data can name a user: the data once her account is deleted. */
  withoutUser?(data: Data, userId: string): Data;
  /** The content that a duplicate or a sent copy starts with on a date, if not all of it. */
  afresh?(data: Data, today: CalendarDate): Data;
  /** Throws if there are more parts in some list than the kind allows. */
  checkCounts?(countOf: (list: string) => number): void;
  /** What it plays, which the flight check fetches. */
  tracks?(data: Data, catalogue: CatalogueItem[]): Playable[];
  /** Set if `view` uses the catalogue, which is otherwise left unread and empty. */
  viewsCatalogue?: boolean;
  /** The shape that `GET` gives. Parts stay in lists of the same names. */
  view(doc: Doc<Data>, context: ViewContext): Holder;
}

export interface AnyKind extends KindRow<Holder, Record<string, Part>> {
  lists: string[];
}

export interface Kind<Data extends Holder, Parts = unknown> extends KindRow<Data, Parts> {
  lists: string[];
  holds<D extends Doc>(doc: D): doc is D & Doc<Data>;
  command<R extends Route, S extends InputSchema>(
    row: CommandRow<R, S, Data, Parts>,
  ): Command<v.InferInput<S> & Params<R>>;
}

export function defineKind<Data extends Holder, Parts = unknown>(
  row: KindRow<Data, Parts>,
): Kind<Data, Parts> {
  const kind: Kind<Data, Parts> = {
    ...row,
    lists: Object.keys(row.parts),
    holds: <D extends Doc>(doc: D): doc is D & Doc<Data> => doc.kind === row.name,
    command: (command) => defineCommand(kind, command),
  };
  return kind;
}

/** Of a singleton, or a kind's `builtIn` document. It is no UUID, so that no caller can take it first. */
export function builtInId(kind: AnyKind, userId: string): string {
  return `${kind.builtIn?.name ?? kind.name}_${userId}`;
}

/** Whether its owner has had it from the start. She can neither delete it nor share it. */
export function isBuiltIn({ id, ownerId }: Pick<Doc, 'id' | 'ownerId'>): boolean {
  return id.endsWith(`_${ownerId}`);
}

/** The envelope's fields that every `GET` shape starts with. */
export function viewHead(doc: Doc): { id: string; createdAt: string; updatedAt: string } {
  return {
    id: doc.id,
    createdAt: new Date(doc.createdAt).toISOString(),
    updatedAt: new Date(doc.updatedAt).toISOString(),
  };
}
