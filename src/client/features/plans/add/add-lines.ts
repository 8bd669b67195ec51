import { i18n } from '@lingui/core';
import { msg } from '@lingui/core/macro';
import { newId } from '#client/data/device.ts';
import { errorText } from '#client/data/error-text.ts';
import { showToast } from '#client/ui/toast.tsx';
import { checkLines } from '#client/widgets/plans/check-lines.ts';
import { attempt, AppError } from '#domain/app-error.ts';
import type { ListLine } from '#domain/text/list-lines.ts';

interface Adding {
  /** Throws an AppError to refuse the line. */
  add(line: ListLine, id: string): void;
  remove(id: string): void;
  /** What the toast says. */
  added(count: number): string;
}

/** Adds a part for each line of a pasted list, with one Undo for them all. */
export function addLines(lines: ListLine[], { add, remove, added }: Adding): void {
  const ids: string[] = [];
  const refusal = attempt(() => {
    checkLines(lines.map(({ text }) => text));
    for (const line of lines) {
      const id = newId();
      add(line, id);
      ids.push(id);
    }
  });
  if (refusal instanceof AppError) showToast(errorText(refusal), { tone: 'error' });
  if (ids.length === 0) return;
  const undo = { label: i18n._(msg`Undo`), run: () => ids.forEach((id) => remove(id)) };
  showToast(added(ids.length), { action: undo });
}
