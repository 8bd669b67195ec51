import * as v from 'valibot';
import { westernDigits } from '../digits.ts';
import { optionalNumber } from '../fields.ts';
import type { Area } from './active-tools.ts';

export const newArea: Area = { where: 'here', place: '', metres: '', mode: 'clear' };

/** Separators stay, since "2.5" without its point would be another distance. */
export function numberOnly(text: string): string {
  return westernDigits(text).replace(/[^\d.,\u066b\u066c]/g, '');
}

export const distance = optionalNumber(1e12);

export function canStart({ where, place, metres }: Area): boolean {
  return (where === 'here' || place.trim() !== '') && v.is(distance, metres);
}
