import { Trans } from '@lingui/react/macro';
import type { ReactElement } from 'react';
import { Hint } from './layout.tsx';

/** Goes under a list, and says so if the list is cut short. */
export function ShownCount({
  listed,
  total,
}: {
  listed: number;
  total: number;
}): ReactElement | null {
  if (listed >= total) return null;
  return (
    <Hint>
      <Trans>
        Showing {listed} of {total}.
      </Trans>
    </Hint>
  );
}
