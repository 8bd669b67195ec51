import { Trans, useLingui } from '@lingui/react/macro';
import { CircleCheck, Play, TriangleAlert } from 'lucide-react';
import type { ReactElement } from 'react';
import { changeActiveTools } from '#client/data/active-tools.ts';
import { useWorkspace } from '#client/data/use-workspace.ts';
import { Button } from '#client/ui/button.tsx';
import { Dialog } from '#client/ui/dialog.tsx';
import { Row } from '#client/ui/layout.tsx';
import { Notice } from '#client/ui/notice.tsx';
import { type Prompt, prompt } from '#client/widgets/affirmation/prompt.ts';
import { useCalibration } from '#client/widgets/affirmation/use-calibration.ts';
import { CatalogueGate } from '#client/widgets/listening/catalogue-gate.tsx';

const close = (): void => prompt.set(undefined);

function CalibrationRequired({ goOn }: Prompt): ReactElement {
  const { t } = useLingui();
  const { watch } = useCalibration();
  function start(): void {
    close();
    watch(goOn);
  }
  return (
    <Dialog title={t`Calibration comes first`} onClose={close}>
      <p>
        <Trans>
          Calibration is required before you enter this section. It is a short video that you watch
          once, from its start to its end.
        </Trans>
      </p>
      <CatalogueGate>
        <Button variant="primary" icon={Play} data-autofocus onClick={start}>
          <Trans>Start calibration</Trans>
        </Button>
      </CatalogueGate>
    </Dialog>
  );
}

function Calibrated({ goOn }: Prompt): ReactElement {
  const { t } = useLingui();
  function finish(): void {
    close();
    goOn?.();
  }
  return (
    <Dialog title={t`Calibration complete`} onClose={close}>
      <Notice tone="good" icon={CircleCheck}>
        <Trans>Intentions and subliminal are now open to you, on all your devices.</Trans>
      </Notice>
      <Button variant="primary" data-autofocus onClick={finish}>
        <Trans>Continue</Trans>
      </Button>
    </Dialog>
  );
}

function Photosensitivity({ about, goOn }: Prompt): ReactElement {
  const { t } = useLingui();
  const workspace = useWorkspace();
  const optional = about === 'blinking';
  function answer(mayFlash: boolean): void {
    changeActiveTools(workspace, { mayFlash });
    close();
    goOn?.();
  }
  return (
    <Dialog title={t`Before the text flashes`} onClose={close}>
      <Notice tone="warning" icon={TriangleAlert}>
        <Trans>
          Flashing or blinking text can affect people with photosensitive epilepsy or migraine. Do
          not turn it on if that may be you, and stop at once if you feel unwell.
        </Trans>
      </Notice>
      <Row end>
        <Button data-autofocus onClick={optional ? () => answer(false) : close}>
          {optional ? t`Keep the text still` : t`Cancel`}
        </Button>
        <Button variant="primary" onClick={() => answer(true)}>
          <Trans>Allow flashing</Trans>
        </Button>
      </Row>
    </Dialog>
  );
}

const dialogs = {
  calibration: CalibrationRequired,
  calibrated: Calibrated,
  blinking: Photosensitivity,
  flashing: Photosensitivity,
};

export function PromptDialog(asked: Prompt): ReactElement {
  const Asking = dialogs[asked.about];
  return <Asking {...asked} />;
}
