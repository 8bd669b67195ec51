import { Trans, useLingui } from '@lingui/react/macro';
import { useMutation } from '@tanstack/react-query';
import { type ComponentProps, type ReactElement, useState } from 'react';
import * as v from 'valibot';
import { useWorkspace } from '#client/data/use-workspace.ts';
import { Button } from '#client/ui/button.tsx';
import { Checkbox } from '#client/ui/checkbox.tsx';
import { Dialog } from '#client/ui/dialog.tsx';
import { Form } from '#client/ui/form.tsx';
import { TextField } from '#client/ui/text-field.tsx';
import { quotationFaults, quotationInput } from '#domain/admin/quotation.ts';
import type { Quotation } from '#domain/billing/order.ts';
import { SaveFailure } from './save-failure.tsx';
import { useEdits } from './use-edits.ts';

const texts = ['duration', 'price', 'currency'] as const;
const form = v.partial(
  v.object({ ...v.entriesFromList(texts, v.string()), needsProof: v.boolean() }),
);

interface QuotationDialogProps {
  /** Undefined for a new one. */
  quotation: Quotation | undefined;
  refetch: () => Promise<unknown>;
  onClose: () => void;
}

export function QuotationDialog({
  quotation,
  refetch,
  onClose,
}: QuotationDialogProps): ReactElement {
  const { t, i18n } = useLingui();
  const { api } = useWorkspace();
  const { id, duration = '', price = '', currency = 'USD', needsProof = false } = quotation ?? {};
  const held = { duration: String(duration), price: String(price), currency, needsProof };
  const { typed, changes, was, clashes, change, clear } = useEdits(
    `quotation.${id ?? 'new'}`,
    held,
    form,
  );
  const labels: Record<string, string> = {
    duration: t`Length in years`,
    price: t`Price`,
    currency: t`Currency`,
    needsProof: t`Ask for proof of nationality`,
  };
  const labelOf = (name: string): string => labels[name] ?? name;
  const [tried, setTried] = useState(false);
  const faults = quotationFaults(v.parse(quotationInput, typed));
  const field = (name: (typeof texts)[number]): ComponentProps<typeof TextField> => ({
    label: labelOf(name),
    dir: 'ltr',
    value: typed[name],
    error: tried && faults[name] ? i18n._(faults[name]) : undefined,
    onChange: ({ target }) => change({ ...typed, [name]: target.value }),
  });

  const save = useMutation({
    mutationFn() {
      // The call sends every field, so `was` must hold every field too.
      const json = { ...typed, was: v.parse(quotationInput, { ...held, ...was }) };
      const path = id ? `/admin/quotations/${id}` : '/admin/quotations';
      return api.json(path, v.object({}), { method: id ? 'PUT' : 'POST', json });
    },
    async onSuccess() {
      clear();
      await refetch();
      onClose();
    },
    onError: refetch,
  });

  function submit(): void {
    setTried(true);
    if (!Object.keys(faults).length) save.mutate();
  }

  return (
    <Dialog title={id ? t`Edit the quotation` : t`New quotation`} onClose={onClose}>
      <Form onSubmit={submit} locked={save.isPending}>
        <TextField inputMode="numeric" data-autofocus {...field('duration')} />
        <TextField inputMode="decimal" {...field('price')} />
        <TextField autoCapitalize="characters" {...field('currency')} />
        <Checkbox
          label={labelOf('needsProof')}
          checked={typed.needsProof}
          onChange={(checked) => change({ ...typed, needsProof: checked })}
        />
        <SaveFailure {...{ save, clashes, labelOf }} />
        <Button type="submit" variant="primary" disabled={save.isPending || clashes.length > 0}>
          <Trans>Save</Trans>
        </Button>
        {changes && (
          <Button variant="quiet" onClick={clear}>
            <Trans>Discard the changes</Trans>
          </Button>
        )}
      </Form>
    </Dialog>
  );
}
