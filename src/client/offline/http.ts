import ky from 'ky';
import * as v from 'valibot';
import { type ErrorBody, errorBody } from '#domain/app-error.ts';
import { jsonBytes } from '#domain/limits.ts';
import type { Locale } from '#domain/locale.ts';

const TIMEOUT_MS = 15_000;
/** The slowest upload that is waited for: 10 kB a second. */
const BYTES_PER_MS = 10;

/** No answer in time, or one that is not Masar's: no network, a stopped server, a captive portal. */
export class Unreachable extends Error {}

/** A proxy in front of the server turned this request away for its size. A smaller one may pass. */
export class TooLargeForProxy extends Unreachable {}

/** Masar's server answered with an error. */
export class Refused extends Error {
  constructor(readonly body: ErrorBody) {
    super(body.code);
  }
}

export function isRefusal(error: unknown, status: number): error is Refused {
  return error instanceof Refused && error.body.statusCode === status;
}

export interface Network {
  origin: string;
  fetch: typeof fetch;
  locale(): Locale;
}

export interface Send {
  method?: string;
  json?: unknown;
  form?: FormData;
  token?: string;
  headers?: Record<string, string | undefined>;
  credentials?: RequestCredentials;
  signal?: AbortSignal;
}

/** A response's body, which fails if it stalls: plane Wi-Fi can hang halfway through a reply. */
export function watchedBody(
  response: Response,
  onBytes?: (count: number) => void,
): ReadableStream<Uint8Array<ArrayBuffer>> {
  const reader = response.body?.getReader();
  return new ReadableStream({
    async pull(controller) {
      const timer = setTimeout(() => {
        controller.error(new Unreachable());
        reader?.cancel().catch(() => undefined);
      }, TIMEOUT_MS);
      try {
        const piece = (await reader?.read())?.value;
        if (!piece) return controller.close();
        onBytes?.(piece.length);
        controller.enqueue(piece);
      } finally {
        clearTimeout(timer);
      }
    },
    cancel: (reason) => reader?.cancel(reason),
  });
}

/** Reads a reply as Masar's JSON. Anything else counts as no answer. */
export async function readReply<S extends v.GenericSchema>(
  response: Response,
  schema: S,
): Promise<v.InferOutput<S>> {
  try {
    return v.parse(schema, await new Response(watchedBody(response)).json());
  } catch (cause) {
    throw new Unreachable(undefined, { cause });
  }
}

export function bearer(token: string): string {
  return `Bearer ${token}`;
}

/** The error in a reply that is no success. A proxy's own 503 page means maintenance too. */
export async function refusalOf(response: Response): Promise<Refused> {
  try {
    return new Refused(await readReply(response, v.looseObject(errorBody.entries)));
  } catch (error) {
    if (response.status === 413) throw new TooLargeForProxy();
    if (response.status !== 503) throw error;
    return new Refused({ statusCode: 503, code: 'maintenance', message: [] });
  }
}

/** One request, with no retry. It resolves for a 2xx or 304, and otherwise throws. */
export async function send(network: Network, path: string, options: Send = {}): Promise<Response> {
  const { json, form, token, headers, ...rest } = options;
  const file = form?.get('file');
  const bytes = file instanceof Blob ? file.size : json === undefined ? 0 : jsonBytes(json);
  const response = await ky(new URL(path, network.origin), {
    ...rest,
    method: options.method ?? (json === undefined && !form ? 'GET' : 'POST'),
    json,
    body: form,
    headers: { localization: network.locale(), authorization: token && bearer(token), ...headers },
    cache: 'no-store',
    // Only until the reply begins: its body has a watch of its own.
    timeout: TIMEOUT_MS + bytes / BYTES_PER_MS,
    retry: 0,
    throwHttpErrors: false,
    fetch: (request, init) => network.fetch(request, init),
  }).catch((cause: unknown) => Promise.reject(new Unreachable(undefined, { cause })));
  if (response.ok || response.status === 304) return response;
  throw await refusalOf(response);
}
