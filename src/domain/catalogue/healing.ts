import * as v from 'valibot';
import { genders, organs } from '../communication/healing/body.ts';
import { tapSymbols } from '../communication/therapy/tap-symbols.ts';
import { everydayNames, feminine, html, line, paragraph, points } from './controls.ts';

const symbol = v.picklist(tapSymbols);

/** The catalogue's kinds for the healing guide and thought field therapy. */
export const healingItems = [
  v.object({
    kind: v.literal('condition'),
    id: v.string(),
    name: line,
    everydayNames,
    description: paragraph,
    gender: v.picklist(['both', ...genders]),
    organ: v.picklist(organs),
    /** The signs that call for care at once. Empty for a condition that has none. */
    emergency: paragraph,
    affirmations: points,
    feminine,
    supplements: html,
  }),
  v.object({
    kind: v.literal('therapyCase'),
    id: v.string(),
    name: line,
    everydayNames,
    description: paragraph,
    sequence: v.array(symbol),
  }),
  v.object({ kind: v.literal('tapPoint'), id: v.string(), symbol, name: line, place: paragraph }),
  v.object({ kind: v.literal('gamutStep'), id: v.string(), name: line }),
] as const;
