import { EventSourceParserStream } from 'eventsource-parser/stream';
import * as v from 'valibot';
import { watchedBody } from '#client/offline/http.ts';
import { type StreamEvent, streamEvent } from '#domain/assistant/protocol.ts';

/**
 * The stream's events. An EventSource would need the token in its address, hide a refusal's message,
 * and ask again by itself.
 */
export async function* readEvents(response: Response): AsyncGenerator<StreamEvent> {
  const reader = watchedBody(response)
    .pipeThrough(new TextDecoderStream())
    .pipeThrough(new EventSourceParserStream())
    .getReader();
  for (let next = await reader.read(); !next.done; next = await reader.read()) {
    const event: unknown = JSON.parse(next.value.data);
    if (v.is(streamEvent, event)) yield event;
  }
}
