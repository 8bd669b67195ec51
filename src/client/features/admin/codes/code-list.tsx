import { Trans, useLingui } from '@lingui/react/macro';
import { Copy, SearchX } from 'lucide-react';
import type { ReactElement } from 'react';
import { IconButton } from '#client/ui/button.tsx';
import { copyText } from '#client/ui/copy-text.ts';
import { EmptyState } from '#client/ui/empty-state.tsx';
import { Hint, Row, Rows } from '#client/ui/layout.tsx';
import { Badge } from '#client/ui/notice.tsx';
import {
  type Code,
  code as codeSchema,
  CODES_PER_PAGE,
  codeStatusLabels,
} from '#domain/billing/code.ts';
import styles from '../admin.module.css';
import { Paged } from '../paged.tsx';
import { GiftText } from './gift-text.tsx';
import { RevokeButton } from './revoke-button.tsx';

export function CodeLine({
  code: { id, code, status, used, uses, percent },
}: {
  code: Code;
}): ReactElement {
  const { t, i18n } = useLingui();
  // A discount that is used up may still be waiting for someone's order.
  const canRevoke = status === 'open' || (status === 'used' && percent !== null);
  return (
    <div className={styles.grow}>
      <Row>
        <code dir="ltr" className={styles.code}>
          {code}
        </code>
        <IconButton icon={Copy} label={t`Copy ${code}`} onClick={() => void copyText(code)} />
      </Row>
      <Row>
        <Badge tone={status === 'open' ? 'good' : undefined}>
          {i18n._(codeStatusLabels[status])}
        </Badge>
        <Hint className={styles.grow}>{t`Uses: ${used} of ${uses}`}</Hint>
        {canRevoke && (
          <RevokeButton
            path={`/admin/codes/${id}`}
            label={t`Revoke`}
            question={t`Revoke this code?`}
          />
        )}
      </Row>
    </div>
  );
}

/** The codes of a batch, or those that a search finds. */
export function CodeList({
  filter,
}: {
  filter: { batchId: string } | { search: string };
}): ReactElement {
  const { t } = useLingui();
  const empty = (
    <EmptyState icon={SearchX} title={t`No code matches`}>
      <Trans>Try a shorter part of the code.</Trans>
    </EmptyState>
  );
  return (
    <Paged name="codes" filter={filter} schema={codeSchema} perPage={CODES_PER_PAGE} empty={empty}>
      {(codes) => (
        <Rows>
          {codes.map((each) => (
            <li key={each.id}>
              <div className={styles.grow}>
                {'search' in filter && (
                  <Hint>
                    <GiftText {...each} /> {each.note && <bdi>· {each.note}</bdi>}
                  </Hint>
                )}
                <CodeLine code={each} />
              </div>
            </li>
          ))}
        </Rows>
      )}
    </Paged>
  );
}
