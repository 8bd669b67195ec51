import { Trans, useLingui } from '@lingui/react/macro';
import type { ReactElement } from 'react';
import { useMe } from '#client/data/use-me.ts';
import { useSecond } from '#client/data/use-now.ts';
import { formatDate } from '#client/i18n/format-date.ts';
import { useLocale } from '#client/i18n/use-locale.ts';
import { ButtonLink } from '#client/ui/button.tsx';
import { Card, Hint } from '#client/ui/layout.tsx';
import { TimeSpan } from '#client/ui/time-span.tsx';
import { RedeemButton } from '#client/widgets/billing/redeem-button.tsx';
import { isRenewalDue, lastDayOf } from '#domain/billing/term.ts';

export function CountdownCard(): ReactElement | null {
  const { t } = useLingui();
  const { subscription, pendingOrder, discount } = useMe();
  const locale = useLocale();
  const now = useSecond();
  if (!subscription) return null;

  const end = Date.parse(subscription.endDate);
  const date = formatDate(lastDayOf(end), locale);
  const { isTrial } = subscription;
  const isDue = isRenewalDue(end, now);
  return (
    <Card>
      <h2>{isTrial ? t`Free trial` : t`Subscription`}</h2>
      <TimeSpan label={t`Time left`} from={now} to={end} urgent={isDue} />
      <Hint>
        <Trans>
          It ends on <bdi dir="ltr">{date}</bdi>. A renewal adds to that date.
        </Trans>
      </Hint>
      {(isDue || isTrial || discount || pendingOrder) && (
        <ButtonLink to="/subscription" search={{ renew: true }} variant="primary">
          {pendingOrder ? t`See my pending order` : isTrial ? t`Subscribe` : t`Renew`}
        </ButtonLink>
      )}
      <RedeemButton />
    </Card>
  );
}
