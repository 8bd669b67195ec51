import * as v from 'valibot';
import { requiredText } from '../../fields.ts';

export const MOST_RECORDING_SECONDS = 60;

export const recordingContent = v.object({
  /** The words that she speaks in it. */
  name: requiredText(),
  /** An upload of hers with the purpose `voice`. */
  audioUrl: v.pipe(
    v.string(),
    v.regex(/^\/media\/uploads\/[\da-f-]{36}$/),
    v.metadata({ examples: ['/media/uploads/5f0c1d7e-3a52-4b6f-9d11-8c2e4a7b9f30'] }),
  ),
  seconds: v.pipe(v.number(), v.minValue(0), v.maxValue(MOST_RECORDING_SECONDS)),
});
export type Recording = v.InferOutput<typeof recordingContent>;
