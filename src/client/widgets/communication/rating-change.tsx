import { useLingui } from '@lingui/react/macro';
import type { ReactElement } from 'react';
import { Badge } from '#client/ui/notice.tsx';
import type { Session } from '#domain/communication/therapy/session.ts';

/** Nothing for a session that was saved without its ratings. */
export function RatingChange({ session }: { session: Session }): ReactElement | null {
  const { t } = useLingui();
  const { firstRating: first, lastRating: last } = session;
  if (first === null) return null;
  if (last === null) return <Badge>{t`First rating: ${first}`}</Badge>;
  return <Badge tone={last < first ? 'good' : undefined}>{t`From ${first} to ${last}`}</Badge>;
}
