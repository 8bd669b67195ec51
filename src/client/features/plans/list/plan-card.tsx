import { Link } from '@tanstack/react-router';
import type { ReactElement } from 'react';
import type { ShownAs } from '#client/data/use-documents.ts';
import { Card, Hint } from '#client/ui/layout.tsx';
import { ConflictBadge } from '#client/widgets/documents/conflicts.tsx';
import { SharedBy } from '#client/widgets/shares/shared-by.tsx';
import type { Plan } from '#domain/plans/plan.ts';
import styles from './plan-card.module.css';
import { PlanMenu } from '../plan-menu.tsx';
import { PlanProgress } from '../plan-progress.tsx';

interface PlanCardProps {
  doc: ShownAs<Plan>;
  heading: 'h2' | 'h3';
}

export function PlanCard({ doc, heading: Heading }: PlanCardProps): ReactElement {
  const { id, data } = doc;
  return (
    <Card className={styles.card}>
      <div className={styles.head}>
        <div>
          <Heading className={styles.name}>
            <Link to="/content/preparation/salplan/$id" params={{ id }} preload="intent">
              <bdi>{data.name}</bdi>
            </Link>
          </Heading>
          <Hint className={styles.aspects}>
            {data.aspects.slice(0, 5).map((aspect) => (
              <span key={aspect.id}>
                <bdi>{aspect.name}</bdi>
              </span>
            ))}
          </Hint>
          <SharedBy doc={doc} />
          <ConflictBadge doc={doc} />
        </div>
        <PlanMenu doc={doc} />
      </div>
      <PlanProgress plan={data} />
    </Card>
  );
}
