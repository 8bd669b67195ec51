import { i18n } from '@lingui/core';
import { msg } from '@lingui/core/macro';
import { type Entry, titleOf } from '#domain/admin/entry.ts';
import { fieldsIn } from '#domain/admin/shape.ts';
import { bodyNames } from '#domain/communication/healing/body-names.ts';
import type { Locale } from '#domain/locale.ts';

/** What a choice's option is called. A tapping point's symbol takes the name of its point. */
export function optionLabel(option: string | number, entries: Entry[], locale: Locale): string {
  if (option === 'both') return i18n._(msg`Everyone`);
  const [, name] = Object.entries(bodyNames).find(([part]) => part === option) ?? [];
  if (name) return i18n._(name);
  const point = entries.find(({ item }) => fieldsIn(item).symbol === option);
  return point ? titleOf(point.item)[locale] : String(option);
}
