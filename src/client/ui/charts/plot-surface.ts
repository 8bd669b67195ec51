import { type RefObject, useEffect, useState } from 'react';
import type uPlot from 'uplot';

/** The page's colours and type, as a canvas needs them. */
export interface Look {
  /** Resolves any CSS colour, such as `var(--brand)`. */
  colour: (css: string) => string;
  /** What every axis starts from. */
  axis: uPlot.Axis;
  textWidth: (text: string) => number;
}

export function lookOf(element: HTMLElement): Look {
  const colour = (css: string): string => {
    // An element of its own, on which no transition can be under way.
    const probe = element.appendChild(document.createElement('span'));
    probe.style.color = css;
    const { color } = getComputedStyle(probe);
    probe.remove();
    return color;
  };
  const font = `12px ${getComputedStyle(element).fontFamily}`;
  const ruler = document.createElement('canvas').getContext('2d');
  if (ruler) ruler.font = font;
  return {
    colour,
    axis: {
      font,
      stroke: colour('var(--text-soft)'),
      grid: { stroke: colour('var(--line)'), width: 1 },
      ticks: { show: false },
    },
    textWidth: (text) => Math.ceil(ruler?.measureText(text).width ?? 0),
  };
}

/** A count that rises when the colour scheme changes or a font arrives: a canvas follows neither. */
export function useLookChanges(): number {
  const [count, setCount] = useState(0);
  useEffect(() => {
    const changed = (): void => setCount((before) => before + 1);
    const stop = new AbortController();
    matchMedia('(prefers-color-scheme: dark)').addEventListener('change', changed, stop);
    document.fonts.addEventListener('loadingdone', changed, stop);
    const theme = new MutationObserver(changed);
    theme.observe(document.documentElement, { attributeFilter: ['data-theme'] });
    return () => {
      stop.abort();
      theme.disconnect();
    };
  }, []);
  return count;
}

interface Size {
  width: number;
  height: number;
}

/** An element's size, for as long as it is in view or nearly so. */
export function useSeenSize(ref: RefObject<HTMLElement | null>): Size | undefined {
  const [size, setSize] = useState<Size>();
  const [seen, setSeen] = useState(false);
  useEffect(() => {
    const element = ref.current;
    if (!element) return undefined;
    const observers = [
      new ResizeObserver(() =>
        setSize({ width: element.clientWidth, height: element.clientHeight }),
      ),
      new IntersectionObserver((entries) => setSeen(entries.at(-1)?.isIntersecting ?? false), {
        rootMargin: '300px',
      }),
    ];
    for (const observer of observers) observer.observe(element);
    return () => observers.forEach((observer) => observer.disconnect());
  }, [ref]);
  return seen && size?.width && size.height ? size : undefined;
}
