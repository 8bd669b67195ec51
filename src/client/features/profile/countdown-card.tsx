import { Trans, useLingui } from '@lingui/react/macro';
import { type ReactElement, useEffect, useState } from 'react';
import { useMe } from '#client/data/use-me.ts';
import { ButtonLink } from '#client/ui/button.tsx';
import { Card, Hint } from '#client/ui/layout.tsx';
import { displayDate, localDate } from '#domain/calendar-date.ts';
import { isRenewalDue, timeLeft } from '#domain/subscription/term.ts';
import styles from './profile.module.css';

const TICK_MS = 1000;

export function CountdownCard(): ReactElement | null {
  const { t } = useLingui();
  const { subscription, pendingOrder } = useMe();
  const [now, setNow] = useState(Date.now);
  useEffect(() => {
    const timer = setInterval(() => setNow(Date.now()), TICK_MS);
    return () => clearInterval(timer);
  }, []);
  if (!subscription) return null;

  const end = Date.parse(subscription.endDate);
  const date = displayDate(localDate(end));
  const left = timeLeft(end, now);
  const isDue = isRenewalDue(end, now);
  const units = [
    [t`Days`, left.days],
    [t`Hours`, left.hours],
    [t`Minutes`, left.minutes],
    [t`Seconds`, left.seconds],
  ] as const;
  return (
    <Card>
      <h2>
        <Trans>Subscription</Trans>
      </h2>
      <div role="timer" aria-label={t`Time left`} className={styles.countdown} data-due={isDue}>
        {units.map(([label, count]) => (
          <div key={label}>
            <strong>{count}</strong>
            <Hint>{label}</Hint>
          </div>
        ))}
      </div>
      <Hint>
        <Trans>
          It ends on <bdi dir="ltr">{date}</bdi>. A renewal adds to that date.
        </Trans>
      </Hint>
      {(isDue || pendingOrder) && (
        <ButtonLink to="/subscription" search={{ renew: true }} variant="primary">
          {pendingOrder ? <Trans>See my pending order</Trans> : <Trans>Renew</Trans>}
        </ButtonLink>
      )}
    </Card>
  );
}
