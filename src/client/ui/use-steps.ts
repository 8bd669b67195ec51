import { useElementScrollRestoration } from '@tanstack/react-router';
import { startTransition, useEffect, useState } from 'react';

/**
 * For a long screen that draws its top first: counts from 0 to `last`, each step drawn in the
 * background while `mayGoOn`, so that a tap can come between. A screen that she returns to part of the way
 * down is whole at once.
 */
export function useSteps(last: number, mayGoOn = true): number {
  const isScrolled = Boolean(useElementScrollRestoration({ getElement: () => window })?.scrollY);
  const [step, setStep] = useState(isScrolled && mayGoOn ? last : 0);
  useEffect(() => {
    if (step < last && mayGoOn) startTransition(() => setStep(step + 1));
  }, [step, last, mayGoOn]);
  return step;
}
