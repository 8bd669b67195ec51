import { Plural, Trans } from '@lingui/react/macro';
import type { ReactElement } from 'react';
import { useLocale } from '#client/i18n/use-locale.ts';
import { discounted, formatPrice } from '#domain/billing/money.ts';
import type { Quotation } from '#domain/billing/order.ts';
import styles from './quotation-terms.module.css';

export function Years({ years }: { years: number }): ReactElement {
  return <Plural value={years} one="# year" other="# years" />;
}

interface QuotationTermsProps {
  quotation: Quotation;
  /** Her discount. */
  percent?: number;
}

/** The face of a quotation's card. */
export function QuotationTerms({ quotation, percent = 0 }: QuotationTermsProps): ReactElement {
  const locale = useLocale();
  const { duration, price, currency } = discounted(quotation, percent);
  const total = formatPrice({ price, currency }, locale);
  const full = formatPrice(quotation, locale);
  const yearly = formatPrice({ price: price / duration, currency }, locale);
  return (
    <span className={styles.terms}>
      <span>
        <Years years={duration} />
      </span>
      <strong>
        {total} {!total.includes(currency) && <small>{currency}</small>}
      </strong>
      <small>
        {full !== total && (
          <>
            <Trans>
              Instead of <s>{full}</s>
            </Trans>
            {' · '}
          </>
        )}
        <Trans>{yearly} a year</Trans>
        {quotation.needsProof && (
          <>
            {' · '}
            <Trans>needs proof of nationality</Trans>
          </>
        )}
      </small>
    </span>
  );
}
