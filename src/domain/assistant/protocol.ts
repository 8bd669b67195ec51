import * as v from 'valibot';
import { requiredText } from '../fields.ts';

/** As the server names them. `Portals` is the Gate programme. */
export const sections = [
  'Preparation',
  'Affirmation',
  'Portals',
  'Communication',
  'Frequency',
  'Unknown',
] as const;
export type Section = (typeof sections)[number];

export const questionText = requiredText(2000);

export const submission = v.object({
  message: questionText,
  role: v.optional(v.literal('user'), 'user'),
  focusProgram: v.optional(v.picklist(sections), 'Unknown'),
});

/** Who wrote an answer: the operator's language model, or a search of the catalogue's texts. */
const source = v.picklist(['model', 'faq']);
export type Source = v.InferOutput<typeof source>;

export const threadMessage = v.object({
  id: v.string(),
  role: v.picklist(['user', 'assistant']),
  content: v.array(v.object({ type: v.literal('text'), text: v.object({ value: v.string() }) })),
  createdAt: v.string(),
  source: v.optional(source),
  /** Set on an answer that ended early. */
  cut: v.optional(v.boolean()),
});
export type ThreadMessage = v.InferOutput<typeof threadMessage>;

/** The data of one server-sent event. A stream ends with `textDone` or `error`. */
export const streamEvent = v.variant('name', [
  v.object({ name: v.literal('messageCreated'), message: v.object({ id: v.string(), source }) }),
  v.object({ name: v.literal('textDelta'), text: v.string() }),
  v.object({ name: v.literal('textDone'), text: v.string() }),
  v.object({ name: v.literal('error'), code: v.string(), text: v.string() }),
]);
export type StreamEvent = v.InferOutput<typeof streamEvent>;
