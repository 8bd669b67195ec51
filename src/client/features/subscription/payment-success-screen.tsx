import { Trans, useLingui } from '@lingui/react/macro';
import { useNavigate } from '@tanstack/react-router';
import { CircleCheck } from 'lucide-react';
import { type ReactElement, useEffect } from 'react';
import { session } from '#client/data/session.ts';
import { Notice } from '#client/ui/notice.tsx';
import { FrontDoor } from '#client/widgets/shell/front-door.tsx';

const SHOWN_MS = 2000;

/** Where the payment page returns to. It approves nothing: the webhook does. */
export function PaymentSuccessScreen(): ReactElement {
  const { t } = useLingui();
  const navigate = useNavigate();
  useEffect(() => {
    void session.get().workspace?.queries.refetchQueries({ queryKey: ['me'] });
    const timer = setTimeout(() => void navigate({ to: '/', replace: true }), SHOWN_MS);
    return () => clearTimeout(timer);
  }, [navigate]);
  return (
    <FrontDoor title={t`Thank you`}>
      <Notice tone="good" icon={CircleCheck}>
        <Trans>Your payment is done.</Trans>
      </Notice>
    </FrontDoor>
  );
}
