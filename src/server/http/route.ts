import type { I18n } from '@lingui/core';
import type { Context } from 'hono';
import type * as v from 'valibot';
import type { Params } from '#domain/documents/command.ts';
import type { AnyKind } from '#domain/documents/kind.ts';
import type { Locale } from '#domain/locale.ts';
import type { Caller } from '../auth/caller.ts';
import type { Services } from '../services.ts';

/** Who may call a route. `user` is anyone signed in; an Admin counts as a subscriber. */
export const audiences = ['public', 'user', 'subscriber', 'admin'] as const;
export type Audience = (typeof audiences)[number];

export type RouteLine = `${'GET' | 'POST' | 'PUT' | 'DELETE'} /${string}`;

export interface RouteContext<R extends string, A extends Audience, Input> extends Services {
  c: Context;
  locale: Locale;
  i18n: I18n;
  caller: A extends 'public' ? undefined : Caller;
  params: Params<R>;
  input: Input;
}

interface RouteRow<R extends RouteLine, A extends Audience, S extends v.GenericSchema> {
  /** The path is under `/api`. */
  route: R;
  access: A;
  summary: string;
  /** The JSON body's schema. For GET, the query's. */
  input?: S;
  /** The most that the body of `input` may hold, if not the usual for its callers. */
  bodyBytes?: number;
  /** For a route that parses its own body: what OpenAPI shows. */
  documentedInput?: v.GenericSchema;
  bodyType?: 'multipart/form-data';
  /** The status of a success; 200 unless set. */
  status?: 201;
  /** For OpenAPI, where the type of `handle` does not say: a kind's document, a list of them, events or a spreadsheet. */
  answers?: AnyKind | [AnyKind] | 'events' | 'spreadsheet';
  /** Returns a Response, or a value to send as JSON. Its type becomes the reply's schema in OpenAPI. */
  handle(context: RouteContext<R, A, v.InferOutput<S>>): unknown;
}

export type Route = RouteRow<RouteLine, Audience, v.GenericSchema>;

export function route<R extends RouteLine, A extends Audience, S extends v.GenericSchema>(
  row: RouteRow<R, A, S>,
): Route {
  return row;
}

export function splitRoute(line: RouteLine): { method: string; path: string } {
  const [method = '', path = ''] = line.split(' ');
  return { method, path };
}
