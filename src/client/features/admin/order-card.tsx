import { useLingui } from '@lingui/react/macro';
import { useMutation } from '@tanstack/react-query';
import { Check, FileText, RefreshCw } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import * as v from 'valibot';
import { useDraft } from '#client/data/use-draft.ts';
import { useWorkspace } from '#client/data/use-workspace.ts';
import { formatMoment } from '#client/i18n/format.ts';
import { useLocale } from '#client/i18n/use-locale.ts';
import { Button } from '#client/ui/button.tsx';
import { Dialog } from '#client/ui/dialog.tsx';
import { Form } from '#client/ui/form.tsx';
import { Card, Hint, Row, Stack } from '#client/ui/layout.tsx';
import { Notice } from '#client/ui/notice.tsx';
import { TextArea } from '#client/ui/text-field.tsx';
import { showToast } from '#client/ui/toast.tsx';
import { OrderSummary } from '#client/widgets/billing/order-summary.tsx';
import { Failure } from '#client/widgets/site/failure.tsx';
import type { QueuedOrder } from '#domain/billing/order.ts';
import styles from './admin.module.css';

function Proofs({ order }: { order: QueuedOrder }): ReactElement {
  const { t } = useLingui();
  const proofs = [
    [t`Proof of transfer`, order.proveUrl],
    [t`Proof of nationality`, order.nationalityProofUrl],
  ] as const;
  return (
    <div className={styles.proofs}>
      {proofs.map(
        ([label, url]) =>
          url && (
            <a key={label} href={url} target="_blank" rel="noreferrer">
              {order.proofTypes[url]?.startsWith('image/') ? (
                <img src={url} alt="" loading="lazy" />
              ) : (
                <span>
                  <FileText />
                </span>
              )}
              {label}
            </a>
          ),
      )}
    </div>
  );
}

function Decision({ order }: { order: QueuedOrder }): ReactElement {
  const { t } = useLingui();
  const { api, queries } = useWorkspace();
  const [rejecting, setRejecting] = useState(false);
  const [reason = '', setReason] = useDraft(`reject.${order.id}`, v.string());
  const decide = useMutation({
    mutationFn(verb: 'approve' | 'reject') {
      const json = verb === 'reject' ? { reason } : {};
      return api.json(`/admin/orders/${order.id}/${verb}`, v.object({}), { method: 'PUT', json });
    },
    async onSuccess(_, verb) {
      setReason(undefined);
      showToast(verb === 'approve' ? t`The order is approved.` : t`The order is rejected.`);
      await queries.invalidateQueries({ queryKey: ['orders'] });
    },
  });
  const { proofUnchecked } = order;
  const isUnpaid = order.paymentMethod === 'card' && !proofUnchecked;
  const reject = proofUnchecked ? t`Reject and refund` : t`Reject`;
  const failure = <Failure error={decide.error} />;
  return (
    <>
      {isUnpaid && <Hint>{t`A card order is approved by its payment alone.`}</Hint>}
      {proofUnchecked && <Hint>{t`It is paid, and the subscription runs. Check the proof.`}</Hint>}
      {!rejecting && failure}
      <Row>
        <Button
          variant={isUnpaid ? 'secondary' : 'primary'}
          icon={isUnpaid ? RefreshCw : Check}
          disabled={decide.isPending}
          onClick={() => decide.mutate('approve')}
        >
          {proofUnchecked ? t`Accept the proof` : isUnpaid ? t`Check the payment` : t`Approve`}
        </Button>
        <Button variant="danger" disabled={decide.isPending} onClick={() => setRejecting(true)}>
          {reject}
        </Button>
      </Row>
      {rejecting && (
        <Dialog title={t`Reject the order`} onClose={() => setRejecting(false)}>
          <Form onSubmit={() => decide.mutate('reject')}>
            <TextArea
              label={t`The reason, which the customer will read`}
              data-autofocus
              value={reason}
              onChange={({ target }) =>
                setReason(target.value || undefined, {
                  label: t`Reject the order`,
                  text: target.value,
                })
              }
            />
            {failure}
            <Button type="submit" variant="danger" disabled={decide.isPending || !reason.trim()}>
              {reject}
            </Button>
          </Form>
        </Dialog>
      )}
    </>
  );
}

export function OrderCard({ order }: { order: QueuedOrder }): ReactElement {
  const locale = useLocale();
  const { t } = useLingui();
  const { user } = order;
  return (
    <Card aria-label={user?.email ?? t`A deleted account`}>
      <Stack tight>
        <h2>
          <bdi>{user?.name ?? t`A deleted account`}</bdi>
        </h2>
        {user && (
          <Hint>
            <bdi dir="ltr">{user.email}</bdi>
            <br />
            <bdi dir="ltr">{user.phone}</bdi> {user.country && `· ${user.country}`}
          </Hint>
        )}
        <OrderSummary order={order} />
        <Hint>{formatMoment(Date.parse(order.createdAt), locale)}</Hint>
      </Stack>
      <Proofs order={order} />
      {order.reason && (
        <Notice tone="warning">
          <p dir="auto">{order.reason}</p>
        </Notice>
      )}
      {(order.status === 'pending' || order.proofUnchecked) && <Decision order={order} />}
    </Card>
  );
}
