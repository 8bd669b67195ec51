import { Plural, Trans, useLingui } from '@lingui/react/macro';
import type { ReactElement } from 'react';
import type { ShownAs } from '#client/data/use-documents.ts';
import { Hint } from '#client/ui/layout.tsx';
import { ProgressBar } from '#client/ui/progress.tsx';
import {
  picksOf,
  SHORTLIST,
  stateOf,
  type Vision,
  wishesNeeded,
} from '#domain/preparation/visions/vision.ts';
import { NumberedList } from '../numbered-list.tsx';
import { ToolCard } from '../tool-card.tsx';
import { VisionMenu } from './vision-menu.tsx';

export function VisionCard({ doc }: { doc: ShownAs<Vision> }): ReactElement {
  const { t } = useLingui();
  const state = stateOf(doc.data);
  const { top10 } = picksOf(doc.data);
  const count = doc.data.wishes.length;
  return (
    <ToolCard doc={doc} heading="h3" menu={<VisionMenu doc={doc} />}>
      {state === 'completed-vision' && <NumberedList items={top10.slice(0, 3)} />}
      {state === 'incompleted-vision' && (
        <p>
          {doc.data.top10 ? (
            <Trans>A wish has left the top 10. Choose one in its place.</Trans>
          ) : (
            <Trans>The top 20 are chosen. The top 10 come next.</Trans>
          )}
        </p>
      )}
      {state === 'incompleted-wishes' && (
        <ProgressBar
          label={t`Wishes written`}
          fraction={1 - wishesNeeded(doc.data) / (SHORTLIST + 1)}
        />
      )}
      <Hint>
        <Plural value={count} one="# wish" other="# wishes" />
      </Hint>
    </ToolCard>
  );
}
