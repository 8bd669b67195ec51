import * as v from 'valibot';

export const phraseFields = {
  text: v.string(),
  /** The saved intention or phrase that these are the words of, if there is one. */
  id: v.optional(v.string()),
};

/** Words that she chose to send or flash. A bare text is a phrase with no `id`. */
export const phrase = v.union([
  v.object(phraseFields),
  v.pipe(
    v.string(),
    v.transform((text): Phrase => ({ text })),
  ),
]);

export interface Phrase {
  text: string;
  id?: string;
}

/** The words of a saved phrase now, or undefined if it is deleted or no longer shared with her. */
export type SavedWords = (id: string) => string | undefined;

/** A chosen phrase follows the saved one that it came from, and goes when that goes. */
export function currentPhrase<P extends Phrase>(chosen: P, saved: SavedWords): P | undefined {
  const text = chosen.id === undefined ? chosen.text : saved(chosen.id);
  return text === undefined ? undefined : { ...chosen, text };
}

export function withoutRepeats(phrases: Phrase[]): Phrase[] {
  return [...new Map(phrases.map((one) => [one.text, one])).values()];
}

export function currentPhrases(chosen: Phrase[], saved: SavedWords): Phrase[] {
  return withoutRepeats(chosen.flatMap((one) => currentPhrase(one, saved) ?? []));
}
