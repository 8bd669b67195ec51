import { Trans, useLingui } from '@lingui/react/macro';
import type { ReactElement } from 'react';
import { ErrorList, Notice } from '#client/ui/notice.tsx';
import { badCellText } from '#domain/plans/spreadsheets/bad-cell-text.ts';
import type { Reading } from '#domain/plans/spreadsheets/read-plan.ts';

export function ImportFaults({ reading }: { reading: Reading }): ReactElement | null {
  const { t, i18n } = useLingui();
  if (reading.outcome === 'refused') {
    return (
      <Notice tone="error">{reading.reasons.map((reason) => i18n._(reason)).join(' ')}</Notice>
    );
  }
  if (reading.outcome !== 'bad-cells') return null;
  const lines = reading.badCells.map((cell) => badCellText(cell, i18n));
  const more = reading.count - lines.length;
  return (
    <>
      <p>
        <Trans>Nothing was imported. Correct these cells, then choose the file again.</Trans>
      </p>
      <ErrorList lines={more > 0 ? [...lines, t`Bad cells not listed: ${more}`] : lines} />
    </>
  );
}
