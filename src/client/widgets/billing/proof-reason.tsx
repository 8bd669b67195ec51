import { useLingui } from '@lingui/react/macro';
import type { ReactElement } from 'react';
import { useSettings } from '#client/data/site.ts';
import { useLocale } from '#client/i18n/use-locale.ts';
import { Hint } from '#client/ui/layout.tsx';

/** Why a price needs a proof of nationality, in the operator's words if she has written any. */
export function ProofReason(): ReactElement {
  const { t } = useLingui();
  const { proofReason: own } = useSettings();
  const reason = own[useLocale()] || own.ar || own.en;
  return (
    <Hint dir="auto">
      {reason ||
        t`Some prices depend on your nationality, so they need a document that shows it. Only our Admins see it.`}
    </Hint>
  );
}
