import { westernDigits } from '../digits.ts';
import type { Area } from './active-tools.ts';

export const newArea: Area = { where: 'here', place: '', metres: '', mode: 'clear' };

export function digitsOnly(text: string): string {
  return westernDigits(text).replace(/\D/g, '');
}

export function canStart({ where, place }: Area): boolean {
  return where === 'here' || place.trim() !== '';
}
