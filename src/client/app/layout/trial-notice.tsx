import { Trans } from '@lingui/react/macro';
import type { ReactElement } from 'react';
import { useMe } from '#client/data/use-me.ts';
import { DateText } from '#client/i18n/date-text.tsx';
import { ButtonLink } from '#client/ui/button.tsx';
import { Notice } from '#client/ui/notice.tsx';
import { lastDayOf } from '#domain/billing/term.ts';
import styles from './trial-notice.module.css';

export function TrialNotice(): ReactElement | null {
  const { subscription, isAdmin } = useMe();
  if (!subscription?.isTrial || isAdmin) return null;
  const date = (
    <span className={styles.date}>
      <DateText date={lastDayOf(Date.parse(subscription.endDate))} />
    </span>
  );
  const subscribe = (
    <ButtonLink to="/subscription" search={{ renew: true }}>
      <Trans>Subscribe</Trans>
    </ButtonLink>
  );
  return (
    <Notice actions={subscribe}>
      <Trans>Your free trial ends on {date}.</Trans>
    </Notice>
  );
}
