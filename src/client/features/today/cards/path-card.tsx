import { Trans, useLingui } from '@lingui/react/macro';
import { Route } from 'lucide-react';
import type { ReactElement } from 'react';
import { useCommands } from '#client/data/use-commands.ts';
import { useAllDocuments, useBuiltIn } from '#client/data/use-documents.ts';
import { useWorkspace } from '#client/data/use-workspace.ts';
import { Button, ButtonLink } from '#client/ui/button.tsx';
import { Hint, Row } from '#client/ui/layout.tsx';
import { setPreferences } from '#domain/accounts/preferences/commands.ts';
import { preferences } from '#domain/accounts/preferences/kind.ts';
import { journeyOf } from '#domain/preparation/journey.ts';
import { SideCard } from './side-card.tsx';

/** Offers the path from values to a plan, until she has walked it or closes the offer. */
export function PathCard(): ReactElement | null {
  const { t } = useLingui();
  const { run } = useCommands();
  const { pathClosed } = useBuiltIn(preferences).data;
  const [documents, { userId }] = [useAllDocuments(), useWorkspace().account];
  if (pathClosed || journeyOf(documents.values(), userId).every(({ done }) => done)) return null;
  return (
    <SideCard icon={Route} title={t`Your next step`} programme="preparation">
      <Hint>
        <Trans>
          Five short steps lead from what you value to a plan of your own: values, purpose, vision,
          mission and plan.
        </Trans>
      </Hint>
      <Row>
        <ButtonLink to="/content/preparation">
          <Trans>Take the path</Trans>
        </ButtonLink>
        <Button variant="quiet" onClick={() => run(setPreferences, { pathClosed: true })}>
          <Trans>Not now</Trans>
        </Button>
      </Row>
    </SideCard>
  );
}
