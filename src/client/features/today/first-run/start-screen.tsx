import { useLingui } from '@lingui/react/macro';
import type { ReactElement } from 'react';
import { Page } from '#client/ui/page.tsx';
import { GoalPicker } from './goal-picker.tsx';

export function StartScreen(): ReactElement {
  const { t } = useLingui();
  return (
    <Page title={t`Starter goals`} intro={t`Choose a goal or two to begin with.`}>
      <GoalPicker />
    </Page>
  );
}
