import * as v from 'valibot';
import type { Doc } from '../documents/envelope.ts';
import { viewHead } from '../documents/kind.ts';
import { requiredText } from '../fields.ts';

/** The content of a saved intention, and of a saved subliminal phrase. */
export const savedPhrase = v.object({ name: requiredText() });
export type SavedPhrase = v.InferOutput<typeof savedPhrase>;

/** A recipient's `GET` puts her share in `shared`. */
export function phraseView(doc: Doc<SavedPhrase>) {
  return { ...viewHead(doc), name: doc.data.name, shared: null };
}
