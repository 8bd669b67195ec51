import { shortHash } from '../../short-hash.ts';
import { type Namesakes, textCell } from './sheet.ts';
import { nameKey } from './words.ts';

/**
 * A short hash of the aspect, goal and action in each marked row, which tells whether the row
 * numbers still point where they did. Names are not stored whole, to keep the property short.
 */
export function namesakesCheck(
  { aspects, goals }: Omit<Namesakes, 'check'>,
  namesAt: (row: number) => (string | undefined)[],
): number {
  const keys = [...aspects, ...goals].map((row) =>
    namesAt(row)
      .map((name) => nameKey(textCell(name ?? '')?.text ?? ''))
      .filter(Boolean),
  );
  return shortHash(JSON.stringify(keys));
}
