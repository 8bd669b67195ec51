import { Plural } from '@lingui/react/macro';
import { Link } from '@tanstack/react-router';
import { memo, type ReactElement } from 'react';
import { useComments } from '#client/data/use-comments.ts';
import type { ShownAs } from '#client/data/use-documents.ts';
import { useViewer } from '#client/data/use-reader.ts';
import { Hint } from '#client/ui/layout.tsx';
import { Badge } from '#client/ui/notice.tsx';
import { DocumentCard } from '#client/widgets/documents/document-card.tsx';
import type { Plan } from '#domain/plans/plan.ts';
import styles from './plan-card.module.css';
import { PlanMenu } from '../plan-menu.tsx';
import { PlanProgress } from '#client/widgets/plans/plan-progress.tsx';

interface PlanCardProps {
  doc: ShownAs<Plan>;
  heading: 'h2' | 'h3';
}

export const PlanCard = memo(function PlanCard({ doc, heading }: PlanCardProps): ReactElement {
  const { id, data } = doc;
  const viewer = useViewer(doc);
  const count = useComments().get(id)?.unread.length ?? 0;
  const opener = (
    <Link to="/content/preparation/salplan/$id" params={{ id }} preload="intent">
      <bdi>{data.name}</bdi>
    </Link>
  );
  const aspects = (
    <Hint className={styles.aspects}>
      {data.aspects.slice(0, 5).map((aspect) => (
        <span key={aspect.id}>
          <bdi>{aspect.name}</bdi>
        </span>
      ))}
    </Hint>
  );
  return (
    <DocumentCard
      doc={doc}
      heading={heading}
      opener={opener}
      hint={aspects}
      menu={<PlanMenu doc={doc} />}
      className={styles.card}
    >
      <PlanProgress plan={data} viewer={viewer} />
      {count > 0 && (
        <div>
          <Badge tone="info">
            <Plural value={count} one="# new comment" other="# new comments" />
          </Badge>
        </div>
      )}
    </DocumentCard>
  );
});
