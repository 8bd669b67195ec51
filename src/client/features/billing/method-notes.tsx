import { Trans } from '@lingui/react/macro';
import type { ReactElement } from 'react';
import { useSettings } from '#client/data/site.ts';
import { useLocale } from '#client/i18n/use-locale.ts';
import { Notice } from '#client/ui/notice.tsx';
import { SafeHtml } from '#client/ui/safe-html.tsx';
import { SupportLink } from '#client/widgets/site/support-link.tsx';
import type { PaymentMethod } from '#domain/billing/order.ts';

/** How to pay by the chosen method. */
export function MethodNotes({ method }: { method: PaymentMethod }): ReactElement {
  const { bankInstructions: bank, shopUrl } = useSettings();
  const instructions = bank[useLocale()] || bank.ar || bank.en;
  return (
    <Notice>
      {method === 'card' && (
        <Trans>You pay on Stripe’s secure page, and your subscription starts straight away.</Trans>
      )}
      {method === 'bank' && instructions && <SafeHtml html={instructions} keepLines />}
      {method === 'bank' && !instructions && (
        <>
          <Trans>
            Ask us for the bank details, make the transfer, and upload its receipt here.
          </Trans>{' '}
          <SupportLink />
        </>
      )}
      {method === 'purchase' && (
        <>
          <Trans>
            Buy the subscription in the shop with this account’s e-mail address, then subscribe
            here. We match the two.
          </Trans>{' '}
          <Trans>If the shop gave you a code, use that instead.</Trans>{' '}
          {shopUrl && (
            <a href={shopUrl} target="_blank" rel="noreferrer">
              <Trans>Open the shop</Trans>
            </a>
          )}
        </>
      )}
    </Notice>
  );
}
