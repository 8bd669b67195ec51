import { Plural, Trans } from '@lingui/react/macro';
import type { ReactElement } from 'react';
import type { Code } from '#domain/billing/code.ts';

/** What a code gives. */
export function GiftText({ days, percent }: Pick<Code, 'days' | 'percent'>): ReactElement {
  return days ? (
    <Plural value={days} one="# day of subscription" other="# days of subscription" />
  ) : (
    <Trans>{percent}% off</Trans>
  );
}
