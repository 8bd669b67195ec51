import { Trans } from '@lingui/react/macro';
import type { ReactElement } from 'react';
import { useSettings } from '#client/data/site.ts';

/** Nothing, unless the operator has set a support address. */
export function SupportLink(): ReactElement | null {
  const { supportUrl } = useSettings();
  if (!supportUrl) return null;
  return (
    <a href={supportUrl} target="_blank" rel="noreferrer">
      <Trans>Contact support</Trans>
    </a>
  );
}
