import { Trans, useLingui } from '@lingui/react/macro';
import { Check, Inbox } from 'lucide-react';
import { type ReactElement, useEffect, useState } from 'react';
import * as v from 'valibot';
import { useAllDocuments } from '#client/data/use-documents.ts';
import { useToday } from '#client/data/use-now.ts';
import { useWorkspace } from '#client/data/use-workspace.ts';
import { DateText } from '#client/i18n/date-text.tsx';
import { Button } from '#client/ui/button.tsx';
import { Checkbox } from '#client/ui/checkbox.tsx';
import { Card, Hint, Row, Rows } from '#client/ui/layout.tsx';
import { FieldError } from '#client/ui/text-field.tsx';
import { showToast } from '#client/ui/toast.tsx';
import type { AnyKind } from '#domain/documents/kind.ts';
import type { Person } from '#domain/sharing/share.ts';
import type { EntityName } from '#domain/sharing/terms.ts';
import { failureText } from './failure-text.ts';
import styles from './shares.module.css';
import { useOwnerName } from './use-owner-name.ts';
import { useShareCall } from './use-share-call.ts';
import { unseenKey, useUnseen, useWaitingCopies } from './use-share-queries.ts';

interface Offer {
  /** Where it is approved or rejected. */
  path: string;
  title: string;
  owner: Person;
  /** Undefined for a copy, which is no document until it is accepted. */
  documentId?: string;
  /** Whether its sender asks to follow it. */
  follow?: boolean;
  startOn?: string | null;
}

interface NewsProps {
  kind: AnyKind;
  /** Called with the id of a document that the user has just accepted. */
  onAccepted?: (documentId: string) => void;
}

const answered = v.object({ acceptedAs: v.optional(v.string()) });

function OfferRow({
  offer: { path, title, owner, documentId, follow, startOn },
  onAccepted,
}: Pick<NewsProps, 'onAccepted'> & { offer: Offer }): ReactElement {
  const { t } = useLingui();
  const { loop } = useWorkspace();
  const call = useShareCall();
  const name = useOwnerName(owner);
  const today = useToday();
  const [allowed, setAllowed] = useState(true);
  const [busy, setBusy] = useState(false);
  const [error, setError] = useState<string>();

  async function answer(accepting: boolean): Promise<void> {
    if (busy) return;
    setBusy(true);
    setError(undefined);
    try {
      const verb = accepting ? 'approve' : 'reject';
      const { acceptedAs = documentId } = await call(`${path}/${verb}`, answered, {
        method: 'PUT',
        json: { follow: follow && allowed, today },
      });
      await loop.now();
      showToast(accepting ? t`Accepted “${title}”` : t`Declined “${title}”`);
      if (accepting && acceptedAs) onAccepted?.(acceptedAs);
    } catch (failure) {
      const what = accepting ? t`Could not accept “${title}”.` : t`Could not decline “${title}”.`;
      setError(failureText(what, failure));
      // The row is gone by now if the offer was withdrawn.
      showToast(failureText(what, failure), { tone: 'error' });
    }
    setBusy(false);
  }

  return (
    <li aria-label={title} aria-busy={busy} className={styles.entry}>
      <div className={styles.who}>
        <strong>
          <bdi>{title}</bdi>
        </strong>
        <p className={styles.line}>
          <span>
            {documentId ? (
              <Trans>
                Shared by <bdi>{name}</bdi>
              </Trans>
            ) : (
              <Trans>
                A copy to keep, from <bdi>{name}</bdi>
              </Trans>
            )}
          </span>
          <bdi dir="ltr">{owner.email}</bdi>
        </p>
        {startOn && (
          <Hint>
            <Trans>Start date</Trans>: <DateText date={startOn} />
          </Hint>
        )}
        {follow && (
          <>
            <Checkbox
              label={t`Let ${name} follow my progress`}
              checked={allowed}
              onChange={setAllowed}
            />
            <Hint>
              <Trans>
                They see this plan as you work on it, and nothing else of yours. You can stop that
                at any time.
              </Trans>
            </Hint>
          </>
        )}
        {error && <FieldError>{error}</FieldError>}
      </div>
      <Row>
        <Button variant="primary" icon={Check} onClick={() => void answer(true)}>
          <Trans>Accept</Trans>
        </Button>
        <Button onClick={() => void answer(false)}>
          <Trans>Decline</Trans>
        </Button>
      </Row>
    </li>
  );
}

function useMarkSeen(entityName: EntityName | undefined): void {
  const { api, queries } = useWorkspace();
  const { count, at } = useUnseen(entityName);
  useEffect(() => {
    if (count === 0) return;
    api
      .json(`/shared/notification/${entityName}`, v.object({}), {
        method: 'PUT',
        json: { seen: true },
      })
      .then(() => queries.invalidateQueries({ queryKey: unseenKey }))
      // Offline the count stays, and the next one that the server gives tries again.
      .catch(() => undefined);
  }, [api, queries, entityName, count, at]);
}

/** For the top of a kind's list: what waits to be accepted. Showing it marks that kind as seen. */
export function SharedNews({ kind, onAccepted }: NewsProps): ReactElement | null {
  const { t } = useLingui();
  useMarkSeen(kind.sharedAs);
  const copies = useWaitingCopies(kind.sharedAs).map(
    ({ id, title, owner, follow, startOn }): Offer => {
      return { path: `/shared/copies/${id}`, title, owner, follow, startOn };
    },
  );
  const shares = [...useAllDocuments().values()].flatMap((doc): Offer[] => {
    if (doc.kind !== kind.name || doc.access?.approval !== 'NEEDS_APPROVAL') return [];
    const { shareId, owner } = doc.access;
    return [{ path: `/shared/${shareId}`, title: kind.title(doc.data), owner, documentId: doc.id }];
  });
  const offers = [...shares, ...copies];
  if (offers.length === 0) return null;
  return (
    <Card aria-label={t`Sent to you`} className={styles.news}>
      <h2>
        <Inbox /> <Trans>Sent to you</Trans>
      </h2>
      <Rows>
        {offers.map((offer) => (
          <OfferRow key={offer.path} offer={offer} onAccepted={onAccepted} />
        ))}
      </Rows>
    </Card>
  );
}
