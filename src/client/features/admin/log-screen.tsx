import type { MessageDescriptor } from '@lingui/core';
import { msg } from '@lingui/core/macro';
import { Plural, Trans, useLingui } from '@lingui/react/macro';
import { Link } from '@tanstack/react-router';
import { ScrollText } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import * as v from 'valibot';
import { formatDate } from '#client/i18n/format-date.ts';
import { formatMoment } from '#client/i18n/format.ts';
import { useLocale } from '#client/i18n/use-locale.ts';
import { Button } from '#client/ui/button.tsx';
import { EmptyState } from '#client/ui/empty-state.tsx';
import { Card, Hint, Rows } from '#client/ui/layout.tsx';
import { Notice } from '#client/ui/notice.tsx';
import { Page } from '#client/ui/page.tsx';
import { Years } from '#client/widgets/billing/quotation-terms.tsx';
import { type AdminAction, LOG_PER_PAGE, type LogEntry, logEntry } from '#domain/admin/log.ts';
import { formatPrice } from '#domain/billing/money.ts';
import { entityName } from '#domain/sharing/share.ts';
import { kindSharedAs } from '#domain/sharing/shared-kinds.ts';
import styles from './admin.module.css';
import { GiftText } from './codes/gift-text.tsx';
import { fieldLabel, kindLabel } from './labels.ts';
import { Paged } from './paged.tsx';

const actions: Record<AdminAction, MessageDescriptor> = {
  'order.approve': msg`Approved an order`,
  'order.reject': msg`Rejected an order`,
  'order.acceptProof': msg`Accepted a proof`,
  'order.refund': msg`Rejected a proof and refunded its order`,
  'settings.change': msg`Changed the settings`,
  'share.all': msg`Shared with all customers`,
  'rating.delete': msg`Deleted a customer’s rating`,
  'customer.extend': msg`Extended a subscription`,
  'customer.end': msg`Ended a subscription`,
  'customer.signOut': msg`Logged a customer’s devices out`,
  'customer.link': msg`Mailed a login link`,
  'quotation.add': msg`Added a quotation`,
  'quotation.change': msg`Changed a quotation`,
  'quotation.delete': msg`Deleted a quotation`,
  'code.add': msg`Made codes`,
  'code.revoke': msg`Revoked codes`,
  'code.export': msg`Exported codes`,
  'customer.export': msg`Exported customers`,
  'order.export': msg`Exported orders`,
  'feedback.close': msg`Marked feedback as done`,
  'feedback.reopen': msg`Moved feedback to the inbox`,
  'file.upload': msg`Uploaded a file`,
  'item.add': msg`Added to the catalogue`,
  'item.change': msg`Edited in the catalogue`,
  'item.hide': msg`Hid from customers`,
  'item.show': msg`Showed to customers`,
  'item.delete': msg`Deleted from the catalogue`,
  'item.restore': msg`Restored to the catalogue`,
  'item.reorder': msg`Reordered the catalogue`,
};

function Details({ entry }: { entry: LogEntry }): ReactElement {
  const { t, i18n } = useLingui();
  const locale = useLocale();
  const { customer, kind, title, fields, text, date, terms, codes } = entry;
  const count = codes?.count ?? 0;
  const sharedKind = entry.action === 'share.all' && v.is(entityName, kind) && kindSharedAs(kind);
  const parts = [
    customer?.email ? (
      <Link to="/admin/customers/$id" params={{ id: customer.id }}>
        {customer.email}
      </Link>
    ) : (
      customer && t`A deleted account`
    ),
    kind && (sharedKind ? i18n._(sharedKind.label) : kindLabel(kind)),
    title?.[locale],
    ...(fields ?? []).map(fieldLabel),
    codes && <Plural value={count} one="# code" other="# codes" />,
    codes && <GiftText {...codes} />,
    text,
    date && formatDate(date, locale),
    terms && <Years years={terms.duration} />,
    terms && formatPrice(terms, locale),
  ];
  return (
    <p className={styles.parts}>
      {parts.map(
        (part, at) =>
          part && (
            <span key={at}>
              <bdi>{part}</bdi>
            </span>
          ),
      )}
    </p>
  );
}

export function LogScreen(): ReactElement {
  const { t, i18n } = useLingui();
  const locale = useLocale();
  const [only, setOnly] = useState<LogEntry['admin']>();
  const empty = (
    <EmptyState icon={ScrollText} title={t`Nothing has been done yet`}>
      <Trans>Each change that an Admin makes is noted here, with who made it and when.</Trans>
    </EmptyState>
  );
  const showAll = (
    <Button onClick={() => setOnly(undefined)}>
      <Trans>Show all Admins</Trans>
    </Button>
  );
  return (
    <Page title={t`Log`} intro={t`What each Admin did. Choose a name to see that Admin alone.`}>
      {only && (
        <Notice actions={showAll}>
          <bdi>{only.name}</bdi> · <bdi>{only.email}</bdi>
        </Notice>
      )}
      <Paged
        name="log"
        filter={{ adminId: only?.id ?? '' }}
        schema={logEntry}
        perPage={LOG_PER_PAGE}
        empty={empty}
      >
        {(entries) => (
          <Card>
            <Rows>
              {entries.map((entry) => (
                <li key={entry.id}>
                  <div className={styles.grow}>
                    <strong>{i18n._(actions[entry.action])}</strong>
                    <Details entry={entry} />
                    <Hint>{formatMoment(Date.parse(entry.createdAt), locale)}</Hint>
                  </div>
                  <Button
                    variant="quiet"
                    className={styles.who}
                    title={entry.admin.email}
                    onClick={() => setOnly(entry.admin)}
                  >
                    <bdi>{entry.admin.name}</bdi>
                  </Button>
                </li>
              ))}
            </Rows>
          </Card>
        )}
      </Paged>
    </Page>
  );
}
