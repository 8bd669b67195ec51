import { useEffect } from 'react';

const autosize = CSS.supports('field-sizing', 'content') ? undefined : () => import('autosize');

/** Grows the text area with this id to fit its text, where the stylesheet cannot. */
export function useGrowth(id: string, text: unknown): void {
  useEffect(() => {
    const area = document.getElementById(id);
    if (!area) return undefined;
    const growing = autosize?.().then(({ default: grow }) => (grow(area), grow));
    return () => void growing?.then((grow) => grow.destroy(area));
  }, [id]);
  // It hears typing, but not a text that the app sets.
  useEffect(() => {
    const area = document.getElementById(id);
    if (area) void autosize?.().then(({ default: grow }) => grow.update(area));
  }, [id, text]);
}
