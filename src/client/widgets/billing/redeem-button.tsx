import { Trans, useLingui } from '@lingui/react/macro';
import { useMutation } from '@tanstack/react-query';
import { Ticket } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { useRefreshMe } from '#client/data/use-me.ts';
import { useWorkspace } from '#client/data/use-workspace.ts';
import { formatDate } from '#client/i18n/format-date.ts';
import { useLocale } from '#client/i18n/use-locale.ts';
import { Button } from '#client/ui/button.tsx';
import { Dialog } from '#client/ui/dialog.tsx';
import { Form } from '#client/ui/form.tsx';
import { TextField } from '#client/ui/text-field.tsx';
import { showToast } from '#client/ui/toast.tsx';
import { Failure } from '#client/widgets/site/failure.tsx';
import { redeemed } from '#domain/billing/code.ts';
import { lastDayOf } from '#domain/billing/term.ts';

function RedeemDialog({ onClose }: { onClose: () => void }): ReactElement {
  const { t } = useLingui();
  const locale = useLocale();
  const { api } = useWorkspace();
  const refreshMe = useRefreshMe();
  const [code, setCode] = useState('');
  const redeem = useMutation({
    mutationFn: () => api.json('/subscription/redeem', redeemed, { json: { code } }),
    async onSuccess({ endDate, percent: off }) {
      onClose();
      const percent = off ?? 0;
      const date = endDate && formatDate(lastDayOf(Date.parse(endDate)), locale);
      const text = date
        ? t`Your subscription now runs until ${date}.`
        : t`${percent}% comes off your next order.`;
      showToast(text, { ms: 6000 });
      await refreshMe();
    },
  });
  const canSend = code.trim() !== '' && !redeem.isPending;
  return (
    <Dialog title={t`Use a code`} onClose={onClose}>
      <Form onSubmit={() => canSend && redeem.mutate()}>
        <TextField
          label={t`Gift or discount code`}
          dir="ltr"
          data-autofocus
          autoCapitalize="characters"
          autoComplete="off"
          spellCheck={false}
          value={code}
          onChange={({ target }) => setCode(target.value)}
        />
        <Failure error={redeem.error} />
        <Button type="submit" variant="primary" disabled={!canSend}>
          <Trans>Use the code</Trans>
        </Button>
      </Form>
    </Dialog>
  );
}

export function RedeemButton(): ReactElement {
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button icon={Ticket} onClick={() => setOpen(true)}>
        <Trans>Use a code</Trans>
      </Button>
      {open && <RedeemDialog onClose={() => setOpen(false)} />}
    </>
  );
}
