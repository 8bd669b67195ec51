import { Trans, useLingui } from '@lingui/react/macro';
import type { ReactElement } from 'react';
import { useCommands } from '#client/data/use-commands.ts';
import { useDocuments, useBuiltIn } from '#client/data/use-documents.ts';
import { Checkbox } from '#client/ui/checkbox.tsx';
import { Dialog } from '#client/ui/dialog.tsx';
import { Hint } from '#client/ui/layout.tsx';
import { hidePlan } from '#domain/accounts/preferences/commands.ts';
import { preferences } from '#domain/accounts/preferences/kind.ts';
import { isBuiltIn } from '#domain/documents/kind.ts';
import { plans } from '#domain/plans/kind.ts';

export function PlansDialog({ onClose }: { onClose: () => void }): ReactElement {
  const { t } = useLingui();
  const { run } = useCommands();
  const hidden = new Set(useBuiltIn(preferences).data.hiddenPlans);
  return (
    <Dialog title={t`Plans in Today`} onClose={onClose}>
      <Hint>
        <Trans>
          Untick a plan to leave it out of Today and your reminders. The plan does not change.
        </Trans>
      </Hint>
      <ul>
        {useDocuments(plans)
          .filter((plan) => !plan.data.archived && !isBuiltIn(plan))
          .map(({ id, data }) => (
            <li key={id}>
              <Checkbox
                label={data.name}
                checked={!hidden.has(id)}
                onChange={(shown) => run(hidePlan, { planId: id, hidden: !shown })}
              />
            </li>
          ))}
      </ul>
    </Dialog>
  );
}
