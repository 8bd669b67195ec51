import { Link } from '@tanstack/react-router';
import type { ReactElement } from 'react';
import { Card, Hint } from '#client/ui/layout.tsx';
import { ConflictBadge } from '#client/widgets/documents/conflicts.tsx';
import type { Doc } from '#domain/documents/envelope.ts';
import type { Plan } from '#domain/plans/plan.ts';
import styles from './plan-card.module.css';
import { PlanMenu } from './plan-menu.tsx';
import { PlanProgress } from './plan-progress.tsx';

export function PlanCard({ doc }: { doc: Doc<Plan> }): ReactElement {
  const { id, data } = doc;
  return (
    <Card className={styles.card}>
      <div className={styles.head}>
        <div>
          <h2>
            <Link to="/content/preparation/salplan/$id" params={{ id }}>
              <bdi>{data.name}</bdi>
            </Link>
          </h2>
          <Hint className={styles.aspects}>
            {data.aspects.slice(0, 5).map((aspect) => (
              <span key={aspect.id}>
                <bdi>{aspect.name}</bdi>
              </span>
            ))}
          </Hint>
          <ConflictBadge doc={doc} />
        </div>
        <PlanMenu doc={doc} />
      </div>
      <PlanProgress plan={data} />
    </Card>
  );
}
