import { Trans } from '@lingui/react/macro';
import type { ReactElement } from 'react';
import { displayDate, isCalendarDate } from '#domain/calendar-date.ts';
import { sameValue } from '#domain/documents/field-edits.ts';

function textOf(value: unknown): string {
  if (typeof value === 'string') return isCalendarDate(value) ? displayDate(value) : value;
  if (typeof value === 'object' && value !== null)
    return Object.values(value).map(textOf).join(' · ');
  return String(value);
}

/** Any field's value, as text to read. */
export function FieldValue({ value }: { value: unknown }): ReactElement {
  return (
    <bdi style={{ whiteSpace: 'pre-wrap' }}>
      {sameValue(value, null) ? <Trans>(empty)</Trans> : textOf(value)}
    </bdi>
  );
}
