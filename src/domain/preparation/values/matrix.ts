import * as v from 'valibot';
import { requiredText } from '../../fields.ts';

export const VALUES = 10;

export const valueName = requiredText();
export const tenValues = v.pipe(v.array(valueName), v.length(VALUES));

export const matrixContent = v.object({
  name: requiredText(),
  /** Most important first, once `ranked`. */
  values: tenValues,
  ranked: v.nullish(v.boolean(), false),
});
export type Matrix = v.InferOutput<typeof matrixContent>;
