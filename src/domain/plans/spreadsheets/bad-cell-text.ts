import type { I18n } from '@lingui/core';
import { msg } from '@lingui/core/macro';
import type { BadCell } from './cell-reader.ts';

export function badCellText({ sheet, row, column, heading, ...cell }: BadCell, i18n: I18n): string {
  const reason = i18n._(cell.reason);
  if (sheet) return i18n._(msg`Sheet “${sheet}”, row ${row}, column ${column}: ${reason}`);
  return i18n._(
    heading
      ? msg`Row ${row}, column ${column} (${heading}): ${reason}`
      : msg`Row ${row}, column ${column}: ${reason}`,
  );
}
