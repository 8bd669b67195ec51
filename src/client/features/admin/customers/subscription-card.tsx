import { Trans, useLingui } from '@lingui/react/macro';
import { CalendarPlus } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { DateText } from '#client/i18n/date-text.tsx';
import { Button } from '#client/ui/button.tsx';
import { Choice } from '#client/ui/choice.tsx';
import { ConfirmDialog, Dialog } from '#client/ui/dialog.tsx';
import { Form } from '#client/ui/form.tsx';
import { Card, Hint, Row } from '#client/ui/layout.tsx';
import { TextField } from '#client/ui/text-field.tsx';
import { Failure } from '#client/widgets/site/failure.tsx';
import { type Customer, dayAfterMonths } from '#domain/admin/customer.ts';
import { lastDayOf } from '#domain/billing/term.ts';
import { StatusBadge } from './status-badge.tsx';
import { useCustomerChange } from './use-customer-change.ts';

function ExtendDialog({
  customer,
  onClose,
}: {
  customer: Customer;
  onClose: () => void;
}): ReactElement {
  const { t } = useLingui();
  const extend = useCustomerChange(customer.id, t`The subscription is extended.`);
  const [now] = useState(Date.now);
  const after = (months: number): string =>
    dayAfterMonths(customer.endDate ? Date.parse(customer.endDate) : null, months, now);
  const [lastDay, setLastDay] = useState(after(1));
  const submit = (): void =>
    extend.mutate(
      { path: 'subscription', method: 'PUT', json: { lastDay } },
      { onSuccess: onClose },
    );
  return (
    <Dialog title={t`Extend the subscription`} onClose={onClose}>
      <Form onSubmit={submit}>
        <Choice
          label={t`Extend by`}
          value={lastDay}
          onChange={setLastDay}
          options={[
            { value: after(1), label: t`A month` },
            { value: after(6), label: t`Six months` },
            { value: after(12), label: t`A year` },
          ]}
        />
        <TextField
          label={t`Last day`}
          type="date"
          dir="ltr"
          value={lastDay}
          onChange={({ target }) => setLastDay(target.value)}
        />
        <Failure error={extend.error} />
        <Button type="submit" variant="primary" disabled={extend.isPending || !lastDay}>
          <Trans>Extend</Trans>
        </Button>
      </Form>
    </Dialog>
  );
}

export function SubscriptionCard({ customer }: { customer: Customer }): ReactElement {
  const { t } = useLingui();
  const end = useCustomerChange(customer.id, t`The subscription is ended.`);
  const [dialog, setDialog] = useState<'extend' | 'end'>();
  const close = (): void => setDialog(undefined);
  const isActive = customer.subscriptionStatus === 'approved';
  const { endDate } = customer;
  const day = <DateText date={endDate && lastDayOf(Date.parse(endDate))} />;
  return (
    <Card aria-label={t`Subscription`}>
      <h2>
        <Trans>Subscription</Trans>
      </h2>
      <Row>
        <StatusBadge customer={customer} />
        {endDate && (
          <Hint>{isActive ? <Trans>Runs until {day}</Trans> : <Trans>Ended on {day}</Trans>}</Hint>
        )}
      </Row>
      <Failure error={end.error} />
      <Row>
        <Button icon={CalendarPlus} onClick={() => setDialog('extend')}>
          {isActive ? t`Extend` : t`Give a subscription`}
        </Button>
        {isActive && (
          <Button variant="danger" disabled={end.isPending} onClick={() => setDialog('end')}>
            <Trans>End now</Trans>
          </Button>
        )}
      </Row>
      {dialog === 'extend' && <ExtendDialog customer={customer} onClose={close} />}
      {dialog === 'end' && (
        <ConfirmDialog
          title={t`End this subscription now?`}
          action={t`End now`}
          onClose={close}
          onConfirm={() => end.mutate({ path: 'subscription', method: 'DELETE' })}
        >
          <Trans>
            The customer’s documents are kept, and can still be exported. No money is returned.
          </Trans>
        </ConfirmDialog>
      )}
    </Card>
  );
}
