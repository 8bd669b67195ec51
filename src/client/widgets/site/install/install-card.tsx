import { Trans } from '@lingui/react/macro';
import { Download } from 'lucide-react';
import type { ReactElement } from 'react';
import { installation, isInstalled, isIosBrowser } from '#client/data/installation.ts';
import { useStore } from '#client/state/use-store.ts';
import { Button } from '#client/ui/button.tsx';
import { Card, Hint, Row, Stack } from '#client/ui/layout.tsx';
import { IosSteps } from './ios-steps.tsx';

/** Offers to install the app, where this browser can. */
export function InstallCard(): ReactElement | null {
  const { prompt } = useStore(installation);
  if (isInstalled() || (!prompt && !isIosBrowser())) return null;
  return (
    <Card>
      <Stack tight>
        <h2>
          <Trans>Put Masar on your home screen</Trans>
        </h2>
        <Hint>
          <Trans>It opens like any other app, with or without a network.</Trans>
        </Hint>
      </Stack>
      {prompt ? (
        <Row>
          <Button variant="primary" icon={Download} onClick={prompt}>
            <Trans>Install the app</Trans>
          </Button>
        </Row>
      ) : (
        <IosSteps />
      )}
    </Card>
  );
}
