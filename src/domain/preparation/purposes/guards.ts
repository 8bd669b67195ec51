import { msg } from '@lingui/core/macro';
import { AppError } from '../../app-error.ts';
import { fold } from '../../folding.ts';
import type { Purpose } from './purpose.ts';

export function checkAspectIsNew(purpose: Purpose | undefined, id: string, name: string): void {
  if (purpose?.aspects.some((other) => other.id !== id && fold(other.name) === fold(name))) {
    throw new AppError(409, 'aspects.same', msg`There is already an aspect named “${name}”.`);
  }
}
