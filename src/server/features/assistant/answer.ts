import type { MessageDescriptor } from '@lingui/core';
import { msg } from '@lingui/core/macro';
import { answerIdOf } from '#domain/assistant/exchange.ts';
import { plainAnswer } from '#domain/assistant/plain-answer.ts';
import type { StreamEvent } from '#domain/assistant/protocol.ts';
import { type Ending, openChatModel } from '../../adapters/assistant.ts';
import { returnTry } from '../../http/rate-limit.ts';
import type { Services } from '../../services.ts';
import { readSettings } from '../../site-settings.ts';
import { translators } from '../../translate.ts';
import { readCatalogue } from '../catalogue/store.ts';
import { dailyQuestions } from './allowance.ts';
import { promptFor } from './prompt.ts';
import type { ExchangeRow } from './tables.ts';
import { keepAnswer, readThread } from './thread.ts';

const failures: Record<Exclude<Ending, 'done' | 'left'>, MessageDescriptor> = {
  busy: msg`The assistant is busy. Try again in a minute.`,
  spent: msg`The assistant’s service has run out of credit. It cannot answer until an Admin adds more.`,
  slow: msg`The assistant took too long to answer. Try again.`,
  cut: msg`The answer was cut off. Try again.`,
  failed: msg`The assistant cannot answer right now. Try again later.`,
};

/** Streams one answer and stores it, before the last event, so that a reader of the thread finds it. */
export async function answer(
  { db, config, log }: Services,
  asked: ExchangeRow,
  say: (event: StreamEvent) => Promise<void>,
  left: AbortSignal,
): Promise<void> {
  const i18n = translators[asked.locale];
  const catalogue = await readCatalogue(db);
  const { brandName } = await readSettings(db);
  // A question that the daily limit did not count never reaches the service.
  const model = asked.source === 'model' ? await openChatModel(config) : undefined;
  const source = model ? 'model' : 'faq';
  await say({ name: 'messageCreated', message: { id: answerIdOf(asked.id), source } });

  let text = '';
  const onText = (piece: string): Promise<void> => {
    text += piece;
    return say({ name: 'textDelta', text: piece });
  };
  if (!model) await onText(plainAnswer(catalogue, asked, i18n));
  const { ending, status } = model
    ? await model.answer(
        promptFor(catalogue, await readThread(db, asked.userId), asked, brandName),
        onText,
        left,
      )
    : { ending: 'done' as const, status: undefined };

  await keepAnswer(db, asked.id, {
    answer: text,
    source,
    status: ending === 'done' ? 'done' : 'cut',
  });
  if (ending === 'done') return say({ name: 'textDone', text });
  if (ending === 'left') return undefined;
  if (!text) await returnTry(db, dailyQuestions(config), asked.userId);
  // Not the service's own message, which can quote the key or the question.
  log.warn({ ending, status }, 'the assistant’s service gave no whole answer');
  return say({
    name: 'error',
    code: ending === 'spent' ? 'failed' : ending,
    text: i18n._(failures[ending]),
  });
}
