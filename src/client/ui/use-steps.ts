import { useElementScrollRestoration } from '@tanstack/react-router';
import { startTransition, useEffect, useState } from 'react';

/**
 * For a long screen that draws its top first. It counts from 0, and its `last` step is Infinity. Each
 * is drawn in the background, while `mayGoOn`, so that a tap can come between. A screen that she
 * returns to part of the way down is whole at once.
 */
export function useSteps(last: number, mayGoOn = true): number {
  const isScrolled = Boolean(useElementScrollRestoration({ getElement: () => window })?.scrollY);
  const [step, setStep] = useState(isScrolled && mayGoOn ? Infinity : 0);
  useEffect(() => {
    if (mayGoOn) startTransition(() => setStep(step + 1 < last ? step + 1 : Infinity));
  }, [step, last, mayGoOn]);
  return step;
}

/** How many items to draw at a step: a screenful more at each, where one is about `itemPx` high. */
export function roomAt(step: number, itemPx: number): number {
  return (step + 1) * Math.ceil(innerHeight / itemPx);
}
