import { Trans, useLingui } from '@lingui/react/macro';
import { useMutation } from '@tanstack/react-query';
import { type ComponentProps, type ReactElement, useState } from 'react';
import * as v from 'valibot';
import { useDraft } from '#client/data/use-draft.ts';
import { useWorkspace } from '#client/data/use-workspace.ts';
import { Button } from '#client/ui/button.tsx';
import { Checkbox } from '#client/ui/checkbox.tsx';
import { Dialog } from '#client/ui/dialog.tsx';
import { Form } from '#client/ui/form.tsx';
import { TextField } from '#client/ui/text-field.tsx';
import { Failure } from '#client/widgets/site/failure.tsx';
import { quotationFaults, quotationInput } from '#domain/admin/quotation.ts';
import type { Quotation } from '#domain/subscription/order.ts';

const texts = ['duration', 'price', 'currency'] as const;
const form = v.object({ ...v.entriesFromList(texts, v.string()), needsProof: v.boolean() });

interface QuotationDialogProps {
  /** Undefined for a new one. */
  quotation: Quotation | undefined;
  onSaved: () => Promise<unknown>;
  onClose: () => void;
}

export function QuotationDialog({
  quotation,
  onSaved,
  onClose,
}: QuotationDialogProps): ReactElement {
  const { t, i18n } = useLingui();
  const { api } = useWorkspace();
  const { id, duration = '', price = '', currency = 'USD', needsProof = false } = quotation ?? {};
  const held = { duration: String(duration), price: String(price), currency, needsProof };
  const [json = held, setDraft] = useDraft(`quotation.${id ?? 'new'}`, form);
  const [tried, setTried] = useState(false);
  const faults = quotationFaults(v.parse(quotationInput, json));
  const field = (name: (typeof texts)[number]): Partial<ComponentProps<typeof TextField>> => ({
    dir: 'ltr',
    value: json[name],
    error: tried && faults[name] ? i18n._(faults[name]) : undefined,
    onChange: ({ target }) => setDraft({ ...json, [name]: target.value }),
  });

  const save = useMutation({
    mutationFn() {
      const path = id ? `/admin/quotations/${id}` : '/admin/quotations';
      return api.json(path, v.object({}), { method: id ? 'PUT' : 'POST', json });
    },
    async onSuccess() {
      setDraft(undefined);
      await onSaved();
      onClose();
    },
  });

  function submit(): void {
    setTried(true);
    if (!Object.keys(faults).length) save.mutate();
  }

  return (
    <Dialog title={id ? t`Edit the quotation` : t`New quotation`} onClose={onClose}>
      <Form onSubmit={submit} locked={save.isPending}>
        <TextField
          label={t`Length in years`}
          inputMode="numeric"
          data-autofocus
          {...field('duration')}
        />
        <TextField label={t`Price`} inputMode="decimal" {...field('price')} />
        <TextField label={t`Currency`} autoCapitalize="characters" {...field('currency')} />
        <Checkbox
          label={t`Ask for proof of nationality`}
          checked={json.needsProof}
          onChange={(checked) => setDraft({ ...json, needsProof: checked })}
        />
        <Failure error={save.error} />
        <Button type="submit" variant="primary" disabled={save.isPending}>
          <Trans>Save</Trans>
        </Button>
        {json !== held && (
          <Button variant="quiet" onClick={() => setDraft(undefined)}>
            <Trans>Discard the changes</Trans>
          </Button>
        )}
      </Form>
    </Dialog>
  );
}
