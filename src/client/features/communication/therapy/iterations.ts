import type { MessageDescriptor } from '@lingui/core';
import { msg } from '@lingui/core/macro';
import type { Iteration } from '#domain/communication/therapy/flow.ts';
import type { TapSymbol } from '#domain/communication/therapy/tap-symbols.ts';

interface Instruction {
  /** The practitioner's shorthand. */
  code: string;
  title: MessageDescriptor;
  text: MessageDescriptor;
  points: TapSymbol[];
  /** The beats that pace it. */
  taps: number;
  /** What follows it, before the rating. */
  then: 'sequence' | 'gamut';
}

const sideOfHand = {
  title: msg`Side of the hand`,
  text: msg`Tap the side of the hand 15 times, with the feeling in mind.`,
  points: ['kc'],
  taps: 15,
} satisfies Partial<Instruction>;

const collarboneBreathing = {
  title: msg`Collarbone breathing`,
  text: msg`Rest two fingertips under the collarbone, and tap the back of that hand. Breathe in fully, half out, fully out, and half in, pausing briefly each time. Stop if you feel dizzy.`,
  points: ['c', 'g'],
  taps: 20,
} satisfies Partial<Instruction>;

const indexFinger = {
  title: msg`Index finger`,
  text: msg`Tap the index finger 15 times, and then the side of the hand 15 times.`,
  points: ['if', 'kc'],
  taps: 30,
} satisfies Partial<Instruction>;

export const eyeRoll = msg`Keep your head level and tap the back of the hand. Look down at the floor, and raise your eyes slowly to the ceiling.`;

export const instructions: Record<Iteration, Instruction> = {
  kc: { code: 'KC15', ...sideOfHand, then: 'sequence' },
  ss: {
    code: 'SS',
    title: msg`Sore spot`,
    text: msg`Rub the sore spot on the upper left chest in slow, gentle circles.`,
    taps: 0,
    points: ['ss'],
    then: 'sequence',
  },
  _ss: {
    code: 'SS',
    title: msg`Sore spot, with words`,
    text: msg`Rub the sore spot again, and say three times: “I accept myself, even with this feeling.”`,
    taps: 0,
    points: ['ss'],
    then: 'sequence',
  },
  cb: { code: 'CB', ...collarboneBreathing, then: 'sequence' },
  toxin: { code: 'IF15 KC15', ...indexFinger, then: 'sequence' },
  '9g': {
    code: '9G',
    title: msg`Nine-gamut`,
    text: msg`Find the spot on the back of the hand, behind the last two knuckles.`,
    taps: 4,
    points: ['g'],
    then: 'gamut',
  },
  un: {
    code: 'UN',
    title: msg`Under the nose`,
    text: msg`Tap under the nose about seven times, with what is left of the feeling in mind.`,
    taps: 7,
    points: ['un'],
    then: 'sequence',
  },
  un15: {
    code: 'UN15',
    title: msg`Under the nose, for longer`,
    text: msg`Tap under the nose 15 times, breathing slowly.`,
    taps: 15,
    points: ['un'],
    then: 'sequence',
  },
  kc9g: { code: 'KC15 9G', ...sideOfHand, then: 'gamut' },
  cb9g: { code: 'CB 9G', ...collarboneBreathing, then: 'gamut' },
  toxin9g: { code: 'IF15 KC15 9G', ...indexFinger, then: 'gamut' },
};
