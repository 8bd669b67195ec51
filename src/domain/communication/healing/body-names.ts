import type { MessageDescriptor } from '@lingui/core';
import { msg } from '@lingui/core/macro';
import type { Gender, Organ, Section } from './body.ts';

export const bodyNames: Record<Gender | Section | Organ, MessageDescriptor> = {
  male: msg`Male`,
  female: msg`Female`,
  head: msg`Head`,
  abdomen: msg`Torso`,
  limps: msg`Limbs`,
  forehead: msg`Forehead`,
  eyes: msg`Eyes`,
  nose: msg`Nose`,
  mouth: msg`Mouth`,
  cheeks: msg`Cheeks`,
  ears: msg`Ears`,
  neck: msg`Neck`,
  chest: msg`Chest`,
  belly: msg`Belly`,
  arms: msg`Arms`,
  hands: msg`Hands`,
  upperLegs: msg`Upper legs`,
  lowerLegs: msg`Lower legs`,
};
