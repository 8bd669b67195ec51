import { Trans, useLingui } from '@lingui/react/macro';
import { Play, ShieldCheck, Square, Wind } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { changeActiveTools, useActiveTool } from '#client/data/active-tools.ts';
import { useDraft } from '#client/data/use-draft.ts';
import { useWorkspace } from '#client/data/use-workspace.ts';
import { formatDigits } from '#client/i18n/format-number.ts';
import { useLocale } from '#client/i18n/use-locale.ts';
import { Button } from '#client/ui/button.tsx';
import { Form } from '#client/ui/form.tsx';
import { Page } from '#client/ui/page.tsx';
import { TutorialButton } from '#client/widgets/catalogue/video/tutorial-button.tsx';
import { type Area, area as areaSchema } from '#domain/affirmation/active-tools.ts';
import { canStart, newArea } from '#domain/affirmation/area.ts';
import { readNumber } from '#domain/text/numbers.ts';
import { Elapsed, type Ended, StoppedDialog } from '../elapsed.tsx';
import styles from '../stage.module.css';
import { AreaFields } from './area-fields.tsx';

function Extent({ area: { where, place, metres } }: { area: Area }): ReactElement {
  const { t } = useLingui();
  const distance = formatDigits(readNumber(metres), useLocale());
  return (
    <span>
      <bdi>{where === 'here' ? t`Here` : place}</bdi>
      {metres && ` · ${t`${distance} m`}`}
    </span>
  );
}

function ActiveArea({ active }: { active: Area & { startedAt: number } }): ReactElement {
  const { t } = useLingui();
  const clearing = active.mode === 'clear';
  return (
    <>
      <div className={styles.rings} data-mode={active.mode}>
        {[0, 1, 2].map((ring) => (
          <span key={ring} style={{ '--ring': ring }} />
        ))}
        {clearing ? <Wind /> : <ShieldCheck />}
      </div>
      <div role="status">
        <h2>{clearing ? t`Clearing the area` : t`Protecting the area`}</h2>
        <Extent area={active} />
      </div>
      <Elapsed since={active.startedAt} />
    </>
  );
}

export function AreaScreen(): ReactElement {
  const { t } = useLingui();
  const workspace = useWorkspace();
  const active = useActiveTool('area');
  const [area = newArea, setArea] = useDraft('area', areaSchema);
  const [ended, setEnded] = useState<Area & Ended>();
  const { mode } = active ?? area;

  function startOrStop(): void {
    if (active) setEnded({ ...active, stoppedAt: Date.now() });
    changeActiveTools(workspace, { area: active ? undefined : { ...area, startedAt: Date.now() } });
  }
  const help = (
    <TutorialButton
      slug={mode}
      name={mode === 'clear' ? t`Clear the area` : t`Protect the area`}
      floating
    />
  );
  return (
    <Page
      programme="affirmation"
      title={t`Area`}
      intro={t`Choose a place, and picture it clear or sheltered for as long as this runs.`}
      actions={help}
    >
      <div className={styles.stage} data-form={!active}>
        <Form onSubmit={startOrStop}>
          {active ? <ActiveArea active={active} /> : <AreaFields area={area} onChange={setArea} />}
          <Button
            type="submit"
            variant="primary"
            icon={active ? Square : Play}
            disabled={!active && !canStart(area)}
          >
            {active ? <Trans>Stop</Trans> : <Trans>Start</Trans>}
          </Button>
        </Form>
      </div>
      {ended && (
        <StoppedDialog
          title={ended.mode === 'clear' ? t`Clearing stopped` : t`Protection stopped`}
          active={ended}
          onClose={() => setEnded(undefined)}
        >
          <Extent area={ended} />
        </StoppedDialog>
      )}
    </Page>
  );
}
