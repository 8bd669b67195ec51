import * as v from 'valibot';

export const bilingual = v.object({ ar: v.string(), en: v.string() });
export type Bilingual = v.InferOutput<typeof bilingual>;
