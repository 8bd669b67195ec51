import { Link } from '@tanstack/react-router';
import type { ReactElement } from 'react';
import type { ShownAs } from '#client/data/use-documents.ts';
import { useViewer } from '#client/data/use-reader.ts';
import { Hint } from '#client/ui/layout.tsx';
import { DocumentCard } from '#client/widgets/documents/document-card.tsx';
import type { Plan } from '#domain/plans/plan.ts';
import styles from './plan-card.module.css';
import { PlanMenu } from '../plan-menu.tsx';
import { PlanProgress } from '../plan-progress.tsx';

interface PlanCardProps {
  doc: ShownAs<Plan>;
  heading: 'h2' | 'h3';
}

export function PlanCard({ doc, heading }: PlanCardProps): ReactElement {
  const { id, data } = doc;
  const viewer = useViewer(doc);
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
    </DocumentCard>
  );
}
