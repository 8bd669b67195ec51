import { Trans, useLingui } from '@lingui/react/macro';
import type { ReactElement } from 'react';
import * as v from 'valibot';
import { formatDate } from '#client/i18n/format-date.ts';
import { formatDigits } from '#client/i18n/format-number.ts';
import { useLocale } from '#client/i18n/use-locale.ts';
import { Thumbnail } from '#client/widgets/uploads/picture.tsx';
import { isCalendarDate } from '#domain/calendar-date.ts';
import { sameValue } from '#domain/documents/field-edits.ts';
import type { Locale } from '#domain/locale.ts';
import { repeatText } from '#domain/plans/schedules/repeat-text.ts';
import { repeat } from '#domain/plans/schedules/repeat.ts';
import { isScene } from '#domain/preparation/posters/scene-url.ts';
import { isStockPhoto } from '#domain/preparation/posters/stock-photo.ts';
import { uploadIdOf } from '#domain/uploads/uploads.ts';

/** A flag or a gap inside a value means nothing without its label. */
function isReadable(value: unknown): boolean {
  return value !== null && typeof value !== 'boolean';
}

function isPicture(text: string): boolean {
  return uploadIdOf(text) !== undefined || isScene(text) || isStockPhoto(text);
}

function textOf(value: unknown, locale: Locale): string {
  if (typeof value === 'string') return isCalendarDate(value) ? formatDate(value, locale) : value;
  if (typeof value === 'number') return formatDigits(value, locale);
  if (typeof value === 'object' && value !== null)
    return Object.values(value)
      .filter(isReadable)
      .map((inner) => textOf(inner, locale))
      .join(' · ');
  return String(value);
}

/** Any field's value, as text to read. */
export function FieldValue({ value }: { value: unknown }): ReactElement {
  const { i18n } = useLingui();
  const locale = useLocale();
  if (v.is(repeat, value)) return <bdi>{repeatText({ repeat: value }, i18n)}</bdi>;
  if (typeof value === 'string' && isPicture(value)) return <Thumbnail url={value} />;
  if (typeof value === 'boolean') return value ? <Trans>Yes</Trans> : <Trans>No</Trans>;
  return (
    <bdi style={{ whiteSpace: 'pre-wrap' }}>
      {sameValue(value, null) ? <Trans>(empty)</Trans> : textOf(value, locale)}
    </bdi>
  );
}
