import { i18n, type MessageDescriptor } from '@lingui/core';
import { msg } from '@lingui/core/macro';
import { placesOn } from '#client/widgets/site/places.ts';
import { type Entry, titleOf } from '#domain/admin/entry.ts';
import { fieldsIn } from '#domain/admin/shape.ts';
import type { GoalIcon } from '#domain/catalogue/starter-goals.ts';
import { bodyNames } from '#domain/communication/healing/body-names.ts';
import type { Locale } from '#domain/locale.ts';
import { rhythmLabels } from '#domain/today/first-run.ts';

const iconLabels: Record<GoalIcon, MessageDescriptor> = {
  walk: msg`Footsteps`,
  book: msg`An open book`,
  scripture: msg`A marked book`,
  savings: msg`A wallet`,
  sleep: msg`The moon`,
  family: msg`People`,
  study: msg`A graduate’s cap`,
  water: msg`A glass`,
  language: msg`Letters`,
  breath: msg`The wind`,
  home: msg`A house`,
  work: msg`A briefcase`,
};

const labels = new Map<string | number, MessageDescriptor>(
  Object.entries({ both: msg`Everyone`, ...bodyNames, ...rhythmLabels, ...iconLabels }),
);

/** What a choice's option is called. A tapping point's symbol takes the name of its point, and an address its screen's. */
export function optionLabel(option: string | number, entries: Entry[], locale: Locale): string {
  const name = labels.get(option);
  if (name) return i18n._(name);
  if (String(option).startsWith('/')) {
    const places = placesOn(String(option).replace(/\?.*/, '')).map((place) => i18n._(place.name));
    return places.join(' · ');
  }
  const point = entries.find(({ item }) => fieldsIn(item).symbol === option);
  return point ? titleOf(point.item)[locale] : String(option);
}
