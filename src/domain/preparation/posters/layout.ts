import { type Direction, directionOfText } from '../../text/direction.ts';
import type { Poster } from './poster.ts';

export interface Box {
  x: number;
  y: number;
  width: number;
  height: number;
}

export type Role = 'name' | 'goals';
export interface Line {
  role: Role;
  text: string;
  direction: Direction;
  size: number;
  /** The middle of the line. */
  y: number;
}

export interface Layout {
  lines: Line[];
  /** What the words take up. */
  block: Box;
  /** Between the title and the goals, if there are both. */
  ruleY: number | undefined;
  /** Below 1 if the words had to shrink to fit. */
  scale: number;
}

/** The width of some text at size 1. */
export type Measure = (text: string, role: Role) => number;

const LINE_HEIGHT: Record<Role, number> = { name: 1.4, goals: 1.65 };
/** In text sizes. It tells a new goal from the rest of a long one. */
const PARAGRAPH_GAP = 0.35;
const SHRINK = 0.94;

/** Breaks at spaces, and inside a word only if it is wider than a whole line. */
export function wrap(paragraph: string, most: number, widthOf: (text: string) => number): string[] {
  const lines: string[] = [];
  let [line, used] = ['', 0];
  function add(piece: string, glue: string): void {
    const width = widthOf(piece);
    const needed = line ? used + widthOf(glue) + width : width;
    if (line && needed > most) {
      lines.push(line);
      [line, used] = [piece, width];
    } else [line, used] = [line ? line + glue + piece : piece, needed];
  }
  for (const word of paragraph.match(/[^ \t]+/g) ?? []) {
    // A letter stays with its vowel marks.
    const pieces = widthOf(word) > most ? (word.match(/\P{M}\p{M}*/gu) ?? []) : [word];
    pieces.forEach((piece, at) => add(piece, at ? '' : ' '));
  }
  return [...lines, line];
}

function remembering(measure: Measure): Measure {
  const known = new Map<string, number>();
  return (text, role) => {
    const width = known.get(role + text) ?? measure(text, role);
    known.set(role + text, width);
    return width;
  };
}

/** Sets the words from the top of `area`. `unit` is what a size of 1 measures there. */
function setWords(
  poster: Poster,
  area: Box,
  unit: number,
  measure: Measure,
): Omit<Layout, 'scale'> {
  const sizes = { name: poster.nameSize * unit, goals: poster.contentSize * unit };
  const usual = directionOfText(`${poster.name} ${poster.goals ?? ''}`) ?? 'ltr';
  const lines: Line[] = [];
  let [y, width] = [area.y, 0];
  let ruleY: number | undefined;
  for (const role of ['name', 'goals'] as const) {
    const words = poster[role]?.trim();
    if (!words) continue;
    const size = sizes[role];
    if (lines.length) {
      const gap = (sizes.name + size) * 0.5;
      ruleY = y + gap / 2;
      y += gap;
    }
    for (const [at, paragraph] of words.split(/\r\n?|\n/).entries()) {
      if (at) y += size * PARAGRAPH_GAP;
      const direction = directionOfText(paragraph) ?? usual;
      for (const text of wrap(paragraph, area.width / size, (some) => measure(some, role))) {
        const height = size * LINE_HEIGHT[role];
        lines.push({ role, text, direction, size, y: y + height / 2 });
        width = Math.max(width, size * measure(text, role));
        y += height;
      }
    }
  }
  const spare = area.width - width;
  const x = area.x + { left: 0, center: spare / 2, right: spare }[poster.halign];
  return { lines, ruleY, block: { x, y: area.y, width, height: y - area.y } };
}

/** Where each line goes. Words that would overflow `area` shrink until all of them fit. */
export function layOut(poster: Poster, area: Box, unit: number, measureAfresh: Measure): Layout {
  const measure = remembering(measureAfresh);
  let scale = 1;
  let set = setWords(poster, area, unit, measure);
  while (set.block.height > area.height) {
    // The text's height falls at most with the square of its size, so this step never shrinks it
    // much more than needed.
    scale *= Math.min(SHRINK, Math.sqrt(area.height / set.block.height));
    set = setWords(poster, area, unit * scale, measure);
  }
  const spare = area.height - set.block.height;
  const down = { 'flex-start': 0, center: spare / 2, 'flex-end': spare }[poster.valign];
  return {
    scale,
    lines: set.lines.map((line) => ({ ...line, y: line.y + down })),
    block: { ...set.block, y: set.block.y + down },
    ruleY: set.ruleY && set.ruleY + down,
  };
}
