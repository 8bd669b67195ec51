import * as v from 'valibot';
import type { Config } from '../config.ts';
import { reasonOf } from '../startup-error.ts';
import { advice, fault, type Findings, ok } from './finding.ts';

const TIMEOUT_MS = 15_000;

/** Resolves to the reply, or to why there was none. */
function ask(base: string, path: string, authorization: string): Promise<Response | string> {
  const signal = AbortSignal.timeout(TIMEOUT_MS);
  return fetch(base.replace(/\/$/, '') + path, { headers: { authorization }, signal }).catch(
    reasonOf,
  );
}

export async function* checkImageSearch(config: Config): Findings {
  const { UNSPLASH_ACCESS_KEY: key, UNSPLASH_API_URL: base } = config;
  if (!key) return yield ok('It shows the built-in gallery. UNSPLASH_ACCESS_KEY adds Unsplash.');
  const reply = await ask(base, '/search/photos?query=sky&per_page=1', `Client-ID ${key}`);
  if (typeof reply === 'string') {
    yield fault(`Unsplash cannot be reached (${reply}). Check the network and UNSPLASH_API_URL.`);
  } else if (reply.ok) yield ok('Unsplash accepts the key.');
  else
    yield fault(
      `Unsplash answered ${reply.status}. Check UNSPLASH_ACCESS_KEY and its hourly limit.`,
    );
}

const modelList = v.object({ data: v.array(v.object({ id: v.string() })) });

/** Asks for the list of models, which costs nothing. */
export async function* checkAssistant(config: Config): Findings {
  const { ASSISTANT_BASE_URL: base, ASSISTANT_API_KEY: key, ASSISTANT_MODEL: model } = config;
  if (!base) return yield ok('It searches the guide and the FAQ. ASSISTANT_BASE_URL adds a model.');
  const reply = await ask(base, '/models', `Bearer ${key}`);
  if (typeof reply === 'string') {
    return yield fault(`The service cannot be reached (${reply}). Check ASSISTANT_BASE_URL.`);
  }
  if (reply.status === 401) return yield fault('The service refuses ASSISTANT_API_KEY.');
  const list: unknown = await reply.json().catch(() => undefined);
  if (!v.is(modelList, list)) {
    yield advice(
      `The service gave no list of models (${reply.status}). Check ASSISTANT_BASE_URL, and try a question in the app.`,
    );
  } else if (list.data.some(({ id }) => id === model)) yield ok(`The service offers ${model}.`);
  else yield advice(`The service does not list ${model}. Check ASSISTANT_MODEL.`);
}
