import type { ReactElement } from 'react';
import { useNow } from '#client/data/use-now.ts';
import { formatTag } from '#client/i18n/format-style.ts';
import { formatMoment } from '#client/i18n/format.ts';
import { useLocale } from '#client/i18n/use-locale.ts';
import { timeAgo } from '#domain/sharing/time-ago.ts';

export function SharedAgo({ at }: { at: number }): ReactElement {
  const locale = useLocale();
  const [count, unit] = timeAgo(useNow() - at);
  // "auto" alone has a word for no time at all, but would call 47 hours "yesterday".
  const format = new Intl.RelativeTimeFormat(formatTag(locale), {
    numeric: count ? 'always' : 'auto',
  });
  return (
    <time dateTime={new Date(at).toISOString()} title={formatMoment(at, locale)}>
      {format.format(-count, count ? unit : 'second')}
    </time>
  );
}
