import { Trans, useLingui } from '@lingui/react/macro';
import { FolderLock } from 'lucide-react';
import type { ReactElement } from 'react';
import { useCommands } from '#client/data/use-commands.ts';
import { useBuiltIn } from '#client/data/use-documents.ts';
import { ButtonLink } from '#client/ui/button.tsx';
import { Choice } from '#client/ui/choice.tsx';
import { Card, Columns, Stack } from '#client/ui/layout.tsx';
import { Page } from '#client/ui/page.tsx';
import { setPreferences } from '#domain/accounts/preferences/commands.ts';
import { preferences, type Theme } from '#domain/accounts/preferences/kind.ts';
import { CountdownCard } from './countdown-card.tsx';
import { DatesCard } from './dates-card.tsx';
import { DetailsCard } from './details-card.tsx';
import { DevicesCard } from './devices-card.tsx';
import { PictureCard } from './picture-card.tsx';
import { ReminderCard } from './reminder-card.tsx';
import { SecurityCard } from './security-card.tsx';

function ThemeCard(): ReactElement {
  const { t } = useLingui();
  const { run } = useCommands();
  const themes: { value: Theme; label: string }[] = [
    { value: 'system', label: t`System` },
    { value: 'light', label: t`Light` },
    { value: 'dark', label: t`Dark` },
  ];
  return (
    <Card>
      <h2>
        <Trans>Appearance</Trans>
      </h2>
      <Choice
        label={t`Theme`}
        value={useBuiltIn(preferences).data.theme}
        options={themes}
        onChange={(theme) => run(setPreferences, { theme })}
      />
    </Card>
  );
}

export function ProfileScreen(): ReactElement {
  const { t } = useLingui();
  return (
    <Page title={t`Settings`}>
      <Columns>
        <Stack>
          <PictureCard />
          <CountdownCard />
          <DetailsCard />
          <ThemeCard />
          <DatesCard />
        </Stack>
        <Stack>
          <ReminderCard />
          <SecurityCard />
          <DevicesCard />
          <ButtonLink to="/data" icon={FolderLock}>
            <Trans>Export or delete your data</Trans>
          </ButtonLink>
        </Stack>
      </Columns>
    </Page>
  );
}
