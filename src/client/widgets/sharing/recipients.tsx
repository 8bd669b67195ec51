import { Trans, useLingui } from '@lingui/react/macro';
import { Megaphone, UserRoundX } from 'lucide-react';
import { type ReactElement, type ReactNode, useState } from 'react';
import { errorText } from '#client/data/error-text.ts';
import { Digits } from '#client/i18n/digits.tsx';
import { formatTag } from '#client/i18n/format-style.ts';
import { useLocale } from '#client/i18n/use-locale.ts';
import { Unreachable } from '#client/offline/http.ts';
import { Button } from '#client/ui/button.tsx';
import { ConfirmDialog } from '#client/ui/dialog.tsx';
import { Hint, Row, Rows, Stack } from '#client/ui/layout.tsx';
import { Notice } from '#client/ui/notice.tsx';
import { Spinner } from '#client/ui/progress.tsx';
import { ShownCount } from '#client/ui/shown-count.tsx';
import { TextField } from '#client/ui/text-field.tsx';
import type { SharedWith } from '#domain/sharing/share.ts';
import { CopyRow, SentOfferRow, ShareRow } from './recipient-rows.tsx';
import { SharedAgo } from './shared-ago.tsx';
import styles from './shares.module.css';
import { useSaveShare } from './use-save-share.ts';
import { type Entity, sharedWithPath, useSharedWith } from './use-share-queries.ts';

/** A shorter list is quicker to read than to search. */
const SEARCH_FROM = 10;

function LastRound({ of }: { of: SharedWith }): ReactElement | null {
  const locale = useLocale();
  const { lastSharedByAdminToAllCount: count, lastSharedByAdminToAllTimestamp: at } = of;
  if (at === null) return null;
  const rate = new Intl.NumberFormat(formatTag(locale), {
    style: 'percent',
    minimumFractionDigits: 2,
  }).format(of.acceptanceRate / 100);
  return (
    <Notice icon={Megaphone}>
      <p>
        <Trans>
          Last shared with all: <SharedAgo at={at} />
        </Trans>
      </p>
      <p>
        <Trans>Customers reached: {count}</Trans>
      </p>
      <p>
        <Trans>
          Acceptance rate: <bdi>{rate}</bdi>
        </Trans>
      </p>
    </Notice>
  );
}

function History({
  title,
  total,
  children,
}: {
  title: string;
  total: number;
  children: ReactNode[];
}): ReactElement | null {
  const listed = children.length;
  if (total === 0) return null;
  return (
    <Stack tight>
      <h3>
        {title} (<Digits>{total}</Digits>)
      </h3>
      <Rows aria-label={title} tabIndex={0} className={styles.history}>
        {children}
      </Rows>
      <ShownCount listed={listed} total={total} />
    </Stack>
  );
}

function StopSharing({ entity }: { entity: Entity }): ReactElement {
  const { t } = useLingui();
  const save = useSaveShare();
  const [asking, setAsking] = useState(false);
  return (
    <Row>
      <Button variant="quiet" icon={UserRoundX} onClick={() => setAsking(true)}>
        <Trans>Stop sharing with everyone</Trans>
      </Button>
      {asking && (
        <ConfirmDialog
          title={t`Stop sharing with everyone?`}
          action={t`Stop sharing`}
          onConfirm={() => void save(sharedWithPath(entity), { method: 'DELETE' })}
          onClose={() => setAsking(false)}
        >
          <Trans>It leaves their lists and devices. Any copies that they have stay theirs.</Trans>
        </ConfirmDialog>
      )}
    </Row>
  );
}

/** Who has an entity, for its owner. Offline it shows the list as it last was. */
export function Recipients({ entity }: { entity: Entity }): ReactElement {
  const { t } = useLingui();
  const [search, setSearch] = useState('');
  const whole = useSharedWith(entity, '');
  const found = useSharedWith(entity, search.trim());
  const data = found.data ?? whole.data;
  const error = found.error;
  const failure =
    error instanceof Unreachable ? (
      <Notice>
        <Trans>Sharing needs a connection. The addresses that you add are kept until then.</Trans>
      </Notice>
    ) : (
      error && <Notice tone="error">{errorText(error)}</Notice>
    );
  if (!data) return failure ?? <Spinner />;
  const { sharedItems, sharedCount, sentCopies, copiesCount, invitations = [] } = data;
  return (
    <Stack className={styles.recipients}>
      {failure}
      <LastRound of={data} />
      {sharedCount + copiesCount + invitations.length === 0 && (
        <Hint>
          <Trans>Not shared with anyone yet.</Trans>
        </Hint>
      )}
      {(search || sharedCount + copiesCount >= SEARCH_FROM) && (
        <TextField
          type="search"
          dir="ltr"
          label={t`Find by e-mail address`}
          value={search}
          onChange={({ target }) => setSearch(target.value)}
        />
      )}
      <History title={t`Shared with`} total={sharedCount}>
        {sharedItems.map((entry) => (
          <ShareRow key={entry.id} entry={entry} />
        ))}
      </History>
      {sharedCount > 1 && <StopSharing entity={entity} />}
      <History title={t`Copies sent`} total={copiesCount}>
        {sentCopies.map((entry) => (
          <CopyRow key={entry.id} entry={entry} />
        ))}
      </History>
      <History title={t`Invited`} total={invitations.length}>
        {invitations.map((offer) => (
          <SentOfferRow key={offer.id} offer={offer} name={offer.email} />
        ))}
      </History>
    </Stack>
  );
}
