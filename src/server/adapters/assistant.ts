import * as v from 'valibot';
import type { Config } from '../config.ts';

/** However steadily it comes, an answer may last only this many time-outs. */
const TIMEOUTS_IN_ALL = 10;
/** The limit is kept here, since services disagree on the name of the parameter for it. */
const MOST_CHARACTERS = 8000;
/** With the reasoning that is not shown. */
const MOST_WRITTEN = 100_000;

export interface Turn {
  role: 'system' | 'user' | 'assistant';
  content: string;
}

export type Ending = 'done' | 'left' | 'busy' | 'spent' | 'slow' | 'cut' | 'failed';

/** Any OpenAI-compatible chat service. */
export interface ChatModel {
  /** Hands over the answer in pieces until it ends or `left` aborts. It never rejects. */
  answer(
    turns: Turn[],
    onText: (text: string) => Promise<void>,
    left: AbortSignal,
  ): Promise<{ ending: Ending; status?: number }>;
}

/** Services have many words for a whole answer, and few for one that they ended. */
const CUT_SHORT = /length|max_tokens|filter|error|abort|safety/i;

const textPart = v.object({ type: v.literal('text'), text: v.string() });

/** Some services send a list of parts, of which only the texts are for the reader. */
function textOf(content: unknown): string {
  if (!Array.isArray(content)) return typeof content === 'string' ? content : '';
  return content.map((part) => (v.is(textPart, part) ? part.text : '')).join('');
}

/** What has come so far, less the reasoning that some models write first between `<think>` tags. */
function withoutThinking(written: string): string {
  const text = written.trimStart();
  if ('<think>'.startsWith(text)) return '';
  if (!text.startsWith('<think>')) return text;
  const end = text.indexOf('</think>');
  return end < 0 ? '' : text.slice(end + '</think>'.length).trimStart();
}

/** Tells of each piece of a reply, since the library passes over the comments that keep a stream alive. */
function watched(onBytes: () => void): typeof fetch {
  return async (...request) => {
    const response = await fetch(...request);
    const watcher = new TransformStream({
      transform(bytes, stream) {
        onBytes();
        stream.enqueue(bytes);
      },
    });
    return new Response(response.body?.pipeThrough(watcher), response);
  };
}

/** Undefined unless the service is set up. Its library is loaded only then. */
export async function openChatModel(config: Config): Promise<ChatModel | undefined> {
  const { ASSISTANT_BASE_URL: baseURL, ASSISTANT_API_KEY: apiKey, ASSISTANT_MODEL: model } = config;
  if (!baseURL || !apiKey || !model) return undefined;
  const { default: Client, APIError } = await import('openai');
  const client = new Client({
    baseURL,
    apiKey,
    // Else they are read from OPENAI_ variables that may be meant for another service.
    organization: null,
    project: null,
    // The reader is waiting, and can ask again.
    maxRetries: 0,
    // The library would print a chunk that it cannot parse, with the words in it.
    logLevel: 'off',
  });
  const patience = config.ASSISTANT_TIMEOUT_SECONDS * 1000;

  return {
    async answer(messages, onText, left) {
      // The library's own time-out ends with the headers, and would miss a stream that stalls.
      const request = new AbortController();
      const giveUp = (): void => request.abort();
      const silence = setTimeout(giveUp, patience);
      const deadline = setTimeout(giveUp, patience * TIMEOUTS_IN_ALL);
      left.addEventListener('abort', giveUp);
      if (left.aborted) giveUp();
      let [written, length] = ['', 0];
      let isSpent = false;
      let status: number | undefined;
      try {
        const chunks = await client
          .withOptions({ fetch: watched(() => silence.refresh()) })
          .chat.completions.create({ model, messages, stream: true }, { signal: request.signal });
        for await (const { choices } of chunks) {
          // A chunk about usage or filtering has no choice, or no delta.
          const choice = choices?.[0];
          written += textOf(choice?.delta?.content).replaceAll('\0', '');
          const text = withoutThinking(written).slice(length);
          length += text.length;
          if (text) await onText(text);
          const reason = choice?.finish_reason;
          if (reason && !CUT_SHORT.test(reason) && length > 0) return { ending: 'done' };
          if (reason || length > MOST_CHARACTERS || written.length > MOST_WRITTEN)
            return { ending: length ? 'cut' : 'failed' };
        }
      } catch (error) {
        if (error instanceof APIError) {
          status = error.status;
          isSpent = status === 402 || [error.code, error.type].includes('insufficient_quota');
        }
      } finally {
        clearTimeout(silence);
        clearTimeout(deadline);
      }
      // An aborted stream, and one that is closed early, both end without an error.
      if (request.signal.aborted) return { ending: left.aborted ? 'left' : 'slow' };
      if (length > 0) return { ending: 'cut' };
      if (isSpent) return { ending: 'spent', status };
      return { ending: status === 429 ? 'busy' : 'failed', status };
    },
  };
}
