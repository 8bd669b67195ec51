import { Trans, useLingui } from '@lingui/react/macro';
import { useMutation } from '@tanstack/react-query';
import { Pencil, Plus, Trash2 } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import * as v from 'valibot';
import { useQuotations, useSettings } from '#client/data/site.ts';
import { useWorkspace } from '#client/data/use-workspace.ts';
import { Button } from '#client/ui/button.tsx';
import { ConfirmDialog } from '#client/ui/dialog.tsx';
import { Card, Grid, Hint, Row } from '#client/ui/layout.tsx';
import { Page } from '#client/ui/page.tsx';
import { QuotationTerms } from '#client/widgets/billing/quotation-terms.tsx';
import { Failure } from '#client/widgets/site/failure.tsx';
import { LoadState } from '#client/widgets/site/load-state.tsx';
import { isPayableByCard } from '#domain/billing/money.ts';
import type { Quotation } from '#domain/billing/order.ts';
import { QuotationDialog } from './quotation-dialog.tsx';

export function QuotationsScreen(): ReactElement {
  const { t } = useLingui();
  const { api } = useWorkspace();
  const quotations = useQuotations();
  const takesCards = useSettings().paymentMethods.includes('card');
  const [editing, setEditing] = useState<Quotation | 'new'>();
  const [deleting, setDeleting] = useState<Quotation>();
  const remove = useMutation({
    mutationFn: ({ id }: Quotation) =>
      api.json(`/admin/quotations/${id}`, v.object({}), { method: 'DELETE' }),
    onSuccess: () => quotations.refetch(),
  });
  return (
    <Page
      title={t`Prices`}
      intro={t`The subscriptions on offer. An order that is already made keeps its price.`}
      actions={
        <Button variant="primary" icon={Plus} onClick={() => setEditing('new')}>
          <Trans>Add</Trans>
        </Button>
      }
    >
      {(!quotations.data || quotations.error) && <LoadState read={quotations} />}
      <Failure error={remove.error} />
      <Grid>
        {quotations.data?.map((each) => (
          <li key={each.id}>
            <Card>
              <QuotationTerms quotation={each} />
              {takesCards && !isPayableByCard(each) && (
                <Hint>{t`A card cannot be charged this exact price.`}</Hint>
              )}
              <Row>
                <Button icon={Pencil} onClick={() => setEditing(each)}>
                  <Trans>Edit</Trans>
                </Button>
                <Button
                  variant="quiet"
                  icon={Trash2}
                  disabled={remove.isPending}
                  onClick={() => setDeleting(each)}
                >
                  <Trans>Delete</Trans>
                </Button>
              </Row>
            </Card>
          </li>
        ))}
      </Grid>
      {editing && (
        <QuotationDialog
          quotation={
            editing === 'new'
              ? undefined
              : (quotations.data?.find(({ id }) => id === editing.id) ?? editing)
          }
          refetch={quotations.refetch}
          onClose={() => setEditing(undefined)}
        />
      )}
      {deleting && (
        <ConfirmDialog
          title={t`Stop offering this subscription?`}
          action={t`Delete`}
          onConfirm={() => remove.mutate(deleting)}
          onClose={() => setDeleting(undefined)}
        >
          <Trans>Those who have it, or have ordered it, keep it.</Trans>
        </ConfirmDialog>
      )}
    </Page>
  );
}
