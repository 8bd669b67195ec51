import { Trans, useLingui } from '@lingui/react/macro';
import { useQuery } from '@tanstack/react-query';
import { useNavigate } from '@tanstack/react-router';
import { CircleCheck } from 'lucide-react';
import { type ReactElement, useEffect } from 'react';
import * as v from 'valibot';
import { session } from '#client/data/session.ts';
import type { Workspace } from '#client/data/workspace.ts';
import { useStore } from '#client/state/use-store.ts';
import { ButtonLink } from '#client/ui/button.tsx';
import { Notice } from '#client/ui/notice.tsx';
import { Redirect } from '#client/ui/redirect.tsx';
import { LoadState } from '#client/widgets/site/load-state.tsx';
import { LoginFrame } from '#client/widgets/site/login-frame.tsx';

const SHOWN_MS = 2000;
const confirmation = v.object({ paid: v.boolean() });

function Thanks(): ReactElement {
  const { t } = useLingui();
  const navigate = useNavigate();
  useEffect(() => {
    const timer = setTimeout(() => void navigate({ to: '/', replace: true }), SHOWN_MS);
    return () => clearTimeout(timer);
  }, [navigate]);
  return (
    <LoginFrame title={t`Thank you`}>
      <Notice tone="good" icon={CircleCheck}>
        <Trans>Your payment is done.</Trans>
      </Notice>
    </LoginFrame>
  );
}

function Confirmation({ workspace: { api, queries } }: { workspace: Workspace }): ReactElement {
  const { t } = useLingui();
  async function confirm(): Promise<v.InferOutput<typeof confirmation>> {
    const reply = await api.json('/subscription/order/confirm', confirmation, { method: 'POST' });
    await queries.invalidateQueries({ queryKey: ['me'], refetchType: 'all' });
    return reply;
  }
  const read = useQuery({ queryKey: ['payment'], queryFn: confirm, gcTime: 0 }, queries);
  if (read.data) return read.data.paid ? <Thanks /> : <Redirect to="/portal" />;
  return (
    <LoginFrame title={t`Your payment`}>
      <LoadState read={read} />
      <ButtonLink to="/portal">
        <Trans>Open Masar</Trans>
      </ButtonLink>
    </LoginFrame>
  );
}

/** Where the payment page returns to. Anyone can open it, so it believes only the server. */
export function PaymentSuccessScreen(): ReactElement {
  const { t } = useLingui();
  const { workspace } = useStore(session);
  if (workspace) return <Confirmation workspace={workspace} />;
  return (
    <LoginFrame title={t`Your payment`}>
      <Notice>
        <Trans>To see your order, log in here or return to the installed app.</Trans>
      </Notice>
      <ButtonLink to="/login" variant="primary">
        <Trans>Log in</Trans>
      </ButtonLink>
    </LoginFrame>
  );
}
