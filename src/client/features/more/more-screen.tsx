import { useLingui } from '@lingui/react/macro';
import { LogOut, RefreshCw, Trash2 } from 'lucide-react';
import type { ReactElement } from 'react';
import { useCommands } from '#client/data/use-commands.ts';
import { useSingleton } from '#client/data/use-documents.ts';
import { useMe } from '#client/data/use-me.ts';
import { Choice } from '#client/ui/choice.tsx';
import { Card, Grid, Hint, Stack } from '#client/ui/layout.tsx';
import { Page } from '#client/ui/page.tsx';
import { TileLink } from '#client/ui/tile.tsx';
import { InstallCard } from '#client/widgets/install/install-card.tsx';
import { setPreferences } from '#domain/preferences/commands.ts';
import { preferences, type Theme } from '#domain/preferences/kind.ts';

export function MoreScreen(): ReactElement {
  const { t } = useLingui();
  const { name, email } = useMe();
  const { run } = useCommands();
  const themes: { value: Theme; label: string }[] = [
    { value: 'system', label: t`System` },
    { value: 'light', label: t`Light` },
    { value: 'dark', label: t`Dark` },
  ];
  return (
    <Page title={t`More`}>
      <Card>
        <Stack tight>
          <h2>
            <bdi>{name}</bdi>
          </h2>
          <Hint>
            <bdi dir="ltr">{email}</bdi>
          </Hint>
        </Stack>
        <Choice
          label={t`Theme`}
          value={useSingleton(preferences).data.theme}
          options={themes}
          onChange={(theme) => run(setPreferences, { theme })}
        />
      </Card>
      <Grid>
        <li>
          <TileLink
            to="/sync"
            icon={RefreshCw}
            label={t`Sync`}
            hint={t`What waits, and what needs you`}
          />
        </li>
        <li>
          <TileLink to="/trash" icon={Trash2} label={t`Trash`} hint={t`Restore what you deleted`} />
        </li>
        <li>
          <TileLink
            to="/logout"
            icon={LogOut}
            label={t`Log out`}
            hint={t`Remove your data from this device`}
          />
        </li>
      </Grid>
      <InstallCard />
    </Page>
  );
}
