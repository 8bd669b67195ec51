import type { I18n, MessageDescriptor } from '@lingui/core';
import { msg } from '@lingui/core/macro';
import { fold } from '../../folding.ts';
import {
  FEWEST_ASPECTS,
  isFinished,
  type Purpose,
  type PurposeAspect,
  selectedAspects,
  selectedTargets,
} from './purpose.ts';

/** What keeps the purpose at its step, if anything. */
export function obstacleOf(purpose: Purpose): MessageDescriptor | undefined {
  if (purpose.step === 0) {
    const aspects = selectedAspects(purpose);
    if (aspects.length < FEWEST_ASPECTS) return msg`Choose at least 3 aspects to continue.`;
    const name = aspects.find((aspect) => !isFinished(aspect))?.name;
    return name === undefined ? undefined : msg`“${name}” needs at least 4 targets.`;
  }
  if (selectedTargets(purpose).length === 0) return msg`Pick at least one target.`;
  return purpose.step === 2 && !purpose.selectedValues ? msg`Choose a values matrix.` : undefined;
}

const suggestedAspects: MessageDescriptor[] = [
  msg`Spiritual life`,
  msg`Family`,
  msg`Health`,
  msg`Work`,
  msg`Money`,
  msg`Knowledge`,
  msg`Friends`,
  msg`Community`,
  msg`Personal growth`,
  msg`Leisure`,
];

/** What the chooser offers: the usual aspects, each with the purpose's own if it has it, then her others. */
export function aspectChoices(
  { aspects }: Purpose,
  i18n: I18n,
): { name: string; aspect: PurposeAspect | undefined }[] {
  const usual = suggestedAspects.map((suggestion) => {
    const name = i18n._(suggestion);
    return { name, aspect: aspects.find((one) => fold(one.name) === fold(name)) };
  });
  const others = aspects.filter((aspect) => !usual.some((choice) => choice.aspect === aspect));
  return [...usual, ...others.map((aspect) => ({ name: aspect.name, aspect }))];
}
