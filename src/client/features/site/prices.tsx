import { Trans } from '@lingui/react/macro';
import type { ReactElement } from 'react';
import { useQuotations } from '#client/data/site.ts';
import { Card, Grid } from '#client/ui/layout.tsx';
import { ProofReason } from '#client/widgets/billing/proof-reason.tsx';
import { QuotationTerms } from '#client/widgets/billing/quotation-terms.tsx';
import { LoadState } from '#client/widgets/site/load-state.tsx';

export function Prices(): ReactElement {
  const quotations = useQuotations();
  return (
    <>
      <h2>
        <Trans>Prices</Trans>
      </h2>
      {quotations.data ? (
        <Grid>
          {quotations.data.map((each) => (
            <li key={each.id}>
              <Card>
                <QuotationTerms quotation={each} />
              </Card>
            </li>
          ))}
        </Grid>
      ) : (
        <LoadState read={quotations} />
      )}
      {quotations.data?.some(({ needsProof }) => needsProof) && <ProofReason />}
    </>
  );
}
