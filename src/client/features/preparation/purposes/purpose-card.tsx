import { Trans } from '@lingui/react/macro';
import type { ReactElement } from 'react';
import type { ShownAs } from '#client/data/use-documents.ts';
import { Badge } from '#client/ui/notice.tsx';
import { isCompleted, type Purpose } from '#domain/preparation/purposes/purpose.ts';
import { ToolCard } from '../tool-card.tsx';
import { PurposeMenu } from './purpose-menu.tsx';
import styles from './purposes.module.css';

export function PurposeCard({ doc }: { doc: ShownAs<Purpose> }): ReactElement {
  const { content } = doc.data;
  const step = doc.data.step + 1;
  return (
    <ToolCard doc={doc} menu={<PurposeMenu doc={doc} />}>
      {content && (
        <p dir="auto" className={styles.excerpt}>
          {content}
        </p>
      )}
      <p>
        {isCompleted(doc.data) ? (
          <Badge tone="good">
            <Trans context="purpose">Completed</Trans>
          </Badge>
        ) : (
          <Badge tone="warning">
            <Trans>At step {step} of 4</Trans>
          </Badge>
        )}
      </p>
    </ToolCard>
  );
}
