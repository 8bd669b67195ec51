import { msg } from '@lingui/core/macro';
import { fold } from '../../folding.ts';
import { Problem } from '../../problem.ts';
import type { Purpose } from './purpose.ts';

export function checkAspectIsNew(purpose: Purpose | undefined, id: string, name: string): void {
  if (purpose?.aspects.some((other) => other.id !== id && fold(other.name) === fold(name))) {
    throw new Problem(409, 'aspects.same', msg`There is already an aspect named “${name}”.`);
  }
}
