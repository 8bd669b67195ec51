import * as v from 'valibot';
import { type Flashing, flashing } from './active-tools.ts';
import { type Phrase, phrase, withoutRepeats } from './phrase.ts';

/** The electronic tab's form, whole or not. */
export const flashChoices = v.object({
  ...v.partial(flashing).entries,
  phrases: v.array(phrase),
  colour: flashing.entries.colour,
});
export type FlashChoices = v.InferOutput<typeof flashChoices>;

export const noChoices: FlashChoices = { phrases: [], colour: '#9c3a63' };

/** Undefined until every choice is made. */
export function flashingOf(choices: FlashChoices): Flashing | undefined {
  const read = v.safeParse(flashing, choices);
  return read.success ? read.output : undefined;
}

/** For phrases that come from elsewhere with no form: slow enough to read, with a long rest. */
export function gentleFlashing(texts: string[]): Flashing | undefined {
  return flashingOf({
    ...noChoices,
    phrases: withoutRepeats(texts.map((text) => ({ text }))),
    duration: 1000,
    period: 10_000,
  });
}

export function togglePhrase(choices: FlashChoices, chosen: Phrase): FlashChoices {
  const others = choices.phrases.filter(({ text }) => text !== chosen.text);
  const phrases = others.length < choices.phrases.length ? others : [...others, chosen];
  return { ...choices, phrases };
}
