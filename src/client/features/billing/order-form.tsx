import { Trans, useLingui } from '@lingui/react/macro';
import { useMutation } from '@tanstack/react-query';
import { type ReactElement, useRef, useState } from 'react';
import * as v from 'valibot';
import { useQuotations, useSettings } from '#client/data/site.ts';
import { useDraft } from '#client/data/use-draft.ts';
import { useMe, useRefreshMe } from '#client/data/use-me.ts';
import { useWorkspace } from '#client/data/use-workspace.ts';
import { Refused } from '#client/offline/http.ts';
import { Button } from '#client/ui/button.tsx';
import { Choice } from '#client/ui/choice.tsx';
import { Form } from '#client/ui/form.tsx';
import { Notice } from '#client/ui/notice.tsx';
import { ProofReason } from '#client/widgets/billing/proof-reason.tsx';
import { QuotationTerms } from '#client/widgets/billing/quotation-terms.tsx';
import { Failure } from '#client/widgets/site/failure.tsx';
import { LoadState } from '#client/widgets/site/load-state.tsx';
import { TermsAgreement } from '#client/widgets/site/terms.tsx';
import { AppError } from '#domain/app-error.ts';
import { discounted, isPayableByCard } from '#domain/billing/money.ts';
import {
  methodLabels,
  type Order,
  orderTerms,
  paymentMethod,
  proofMissing,
  proofsNeeded,
} from '#domain/billing/order.ts';
import { MethodNotes } from './method-notes.tsx';
import { proof, ProofField } from './proof-field.tsx';

const placed = v.object({ id: v.string(), url: v.nullable(v.string()) });
// A draft, since a phone may close the app while she is in her bank's.
const choices = v.partial(
  v.object({
    quotationId: v.string(),
    shown: orderTerms,
    /** The discount that `shown` has. */
    percent: v.number(),
    method: paymentMethod,
    transfer: proof,
    nationality: proof,
  }),
);
type Choices = v.InferOutput<typeof choices>;

function choicesOf(order: Order | undefined): Choices {
  const proofAt = (url: string | null | undefined) => (url ? { url, name: '' } : undefined);
  return {
    quotationId: order?.quotationId,
    transfer: proofAt(order?.proveUrl),
    nationality: proofAt(order?.nationalityProofUrl),
  };
}

interface OrderFormProps {
  /** The pending order that a new one would replace. */
  replacing: Order | undefined;
  onKeep: () => void;
}

export function OrderForm({ replacing, onKeep }: OrderFormProps): ReactElement {
  const { t, i18n } = useLingui();
  const { api } = useWorkspace();
  const { rejectedOrder, discount } = useMe();
  const percent = discount?.percent ?? 0;
  const refreshMe = useRefreshMe();
  const quotations = useQuotations();
  const { paymentMethods } = useSettings();
  const [draft = choicesOf(replacing ?? rejectedOrder ?? undefined), setDraft] = useDraft(
    'order',
    choices,
  );
  // Two uploads can end before the form is drawn again, and neither may undo the other.
  const latest = useRef(draft);
  const [agreed, setAgreed] = useState(false);
  const [uploads, setUploads] = useState(0);

  const offers = quotations.data?.map((each) => discounted(each, percent));
  const chosen = offers?.find(({ id }) => id === draft.quotationId) ?? offers?.[0];
  /** The terms as she first saw them: she may pay her bank that sum, and return a day later. */
  function seenIn({ shown, percent: before = 0 }: Choices): Choices {
    // A code that she has used since then makes new terms.
    return shown && before >= percent ? { shown, percent: before } : { shown: chosen, percent };
  }
  const methods = paymentMethods.filter(
    (each) => each !== 'card' || !chosen || isPayableByCard(chosen),
  );
  const method = methods.find((each) => each === draft.method);
  const needed = proofsNeeded({ needsProof: chosen?.needsProof ?? false }, method);
  function choose(changes: Choices): void {
    if (place.isError) place.reset();
    latest.current = { ...latest.current, ...seenIn(latest.current), ...changes };
    setDraft(latest.current);
  }
  // The proofs of a rejected order are not sent again unless she uploads them again.
  const rejected = [rejectedOrder?.proveUrl, rejectedOrder?.nationalityProofUrl];
  const [transfer, nationality] = [draft.transfer, draft.nationality].map((file) =>
    file && !rejected.includes(file.url) ? file : undefined,
  );
  const uploadOf = (name: 'transfer' | 'nationality') => ({
    onUploaded: (file: Choices[typeof name]) => choose({ [name]: file }),
    onBusy: (busy: boolean) => setUploads((count) => count + (busy ? 1 : -1)),
  });

  const place = useMutation({
    async mutationFn() {
      if ((needed.transfer && !transfer) || (needed.nationality && !nationality)) {
        throw new AppError(400, 'proofMissing', proofMissing);
      }
      const json = {
        quotationId: chosen?.id,
        shown: seenIn(draft).shown,
        paymentMethod: method,
        proveUrl: needed.transfer ? transfer?.url : undefined,
        nationalityProofUrl: needed.nationality ? nationality?.url : undefined,
      };
      return api.json('/subscription/order', placed, { json });
    },
    async onSuccess({ url }) {
      await refreshMe();
      setDraft(undefined);
      // The same tab: a new one would be blocked as a pop-up after the wait.
      if (url) location.assign(url);
    },
    async onError(error) {
      if (!(error instanceof Refused)) return;
      await Promise.all([quotations.refetch(), refreshMe()]);
      if (error.body.code !== 'priceChanged') return;
      // She has been told the new price, and the form now shows it.
      latest.current = { ...latest.current, shown: undefined };
      setDraft(latest.current);
    },
  });

  if (!quotations.data) return <LoadState read={quotations} />;
  return (
    <Form onSubmit={place.mutate}>
      {discount && (
        <Notice tone="good">
          <Trans>Your code takes {percent}% off these prices.</Trans>
        </Notice>
      )}
      <Choice
        cards
        label={t`Subscription`}
        value={chosen?.id}
        options={quotations.data.map((each) => ({
          value: each.id,
          label: <QuotationTerms quotation={each} percent={percent} />,
        }))}
        onChange={(quotationId) =>
          choose({ quotationId, percent, shown: offers?.find(({ id }) => id === quotationId) })
        }
      />
      <Choice
        cards
        label={t`Payment method`}
        value={method}
        options={methods.map((value) => ({ value, label: i18n._(methodLabels[value]) }))}
        onChange={(value) => choose({ method: value })}
      />
      {method && <MethodNotes method={method} />}
      {needed.transfer && (
        <ProofField label={t`Proof of transfer`} value={transfer} {...uploadOf('transfer')} />
      )}
      {needed.nationality && (
        <ProofField
          label={t`Proof of nationality`}
          value={nationality}
          {...uploadOf('nationality')}
        />
      )}
      {needed.nationality && <ProofReason />}
      <TermsAgreement agreed={agreed} onChange={setAgreed} />
      <Failure error={place.error} />
      <Button
        type="submit"
        variant="primary"
        disabled={!chosen || !method || !agreed || place.isPending || uploads > 0}
      >
        <Trans>Subscribe</Trans>
      </Button>
      {replacing && (
        <Button variant="quiet" onClick={onKeep}>
          <Trans>Keep my pending order</Trans>
        </Button>
      )}
    </Form>
  );
}
