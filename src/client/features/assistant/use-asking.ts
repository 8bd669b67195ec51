import { useLingui } from '@lingui/react/macro';
import { useEffect, useRef, useState } from 'react';
import * as v from 'valibot';
import { newId } from '#client/data/device.ts';
import { errorText } from '#client/data/error-text.ts';
import { useCatalogue } from '#client/data/use-catalogue.ts';
import { useIsOffline } from '#client/data/use-sync.ts';
import { useWorkspace } from '#client/data/use-workspace.ts';
import { useLocale } from '#client/i18n/use-locale.ts';
import { Refused, Unreachable } from '#client/offline/http.ts';
import type { Exchange } from '#domain/assistant/exchange.ts';
import { plainAnswer } from '#domain/assistant/plain-answer.ts';
import type { Section } from '#domain/assistant/protocol.ts';
import { readEvents } from './read-events.ts';
import type { Thread } from './use-thread.ts';

const submitted = v.object({ id: v.string(), createdAt: v.string() });

export interface Asking {
  /** The exchange under way, with as much of its answer as has come. */
  pending: Exchange | undefined;
  failure: string | undefined;
  ask(question: string, section: Section): void;
  lookUp(question: string, section: Section): void;
  stop(): void;
}

/** `onAnswered` is called only for a whole answer. Otherwise the question stays in the input. */
export function useAsking(thread: Thread, onAnswered: () => void): Asking {
  const { t, i18n } = useLingui();
  const { api } = useWorkspace();
  const [catalogue, locale, offline] = [useCatalogue(), useLocale(), useIsOffline()];
  const [pending, setPending] = useState<Exchange>();
  const [failure, setFailure] = useState<string>();
  const request = useRef<AbortController>(undefined);
  useEffect(() => () => request.current?.abort(), []);

  function lookUp(question: string, section: Section): void {
    const answer = plainAnswer(catalogue, { question, section, locale }, i18n);
    thread.addLocal({ id: newId(), question, answer, source: 'faq', cut: false });
    setFailure(undefined);
    onAnswered();
  }

  async function ask(question: string, focusProgram: Section): Promise<void> {
    request.current = new AbortController();
    const { signal } = request.current;
    let exchange: Exchange = {
      id: '',
      question,
      answer: null,
      source: 'model',
      cut: false,
      createdAt: 0,
    };
    const show = (changes: Partial<Exchange>): void =>
      setPending((exchange = { ...exchange, ...changes }));
    let trouble: string | undefined = t`The answer was cut off. Try again.`;
    setFailure(undefined);
    show({});
    try {
      const json = { message: question, role: 'user', focusProgram };
      const { id, createdAt } = await api.json('/assistant/submit-message', submitted, {
        json,
        signal,
      });
      show({ id, createdAt: Date.parse(createdAt) });
      const response = await api.send(`/api/assistant/stream?messageId=${id}`, { signal });
      for await (const event of readEvents(response)) {
        if (event.name === 'messageCreated') show({ source: event.message.source });
        if (event.name === 'textDelta') show({ answer: (exchange.answer ?? '') + event.text });
        if (event.name === 'textDone') trouble = undefined;
        if (event.name === 'error') trouble = event.text;
      }
    } catch (error) {
      if (error instanceof Unreachable && !exchange.answer && !signal.aborted)
        return lookUp(question, focusProgram);
      if (error instanceof Refused) trouble = errorText(error);
    } finally {
      setPending(undefined);
    }
    if (exchange.answer) thread.add({ ...exchange, cut: trouble !== undefined });
    if (!trouble) onAnswered();
    else if (!signal.aborted) setFailure(trouble);
  }

  return {
    pending,
    failure,
    ask: (question, section) => (offline ? lookUp(question, section) : void ask(question, section)),
    lookUp,
    stop: () => request.current?.abort(),
  };
}
