import { msg } from '@lingui/core/macro';
import { useLingui } from '@lingui/react/macro';
import { Play, Square } from 'lucide-react';
import { type ReactElement, useEffect, useState } from 'react';
import * as v from 'valibot';
import { allowCues, cue } from '#client/audio/cues.ts';
import { useDraft } from '#client/data/use-draft.ts';
import { useSecond } from '#client/data/use-now.ts';
import { useStayAwake } from '#client/data/use-stay-awake.ts';
import { formatNumber } from '#client/i18n/format-number.ts';
import { formatClock } from '#client/i18n/format.ts';
import { useLocale } from '#client/i18n/use-locale.ts';
import { Button } from '#client/ui/button.tsx';
import { Checkbox } from '#client/ui/checkbox.tsx';
import { Choice } from '#client/ui/choice.tsx';
import { Hint } from '#client/ui/layout.tsx';
import { Page } from '#client/ui/page.tsx';
import { Stage } from '#client/widgets/listening/mixes/stage.tsx';
import {
  type Breath,
  breathAt,
  type Pattern,
  practiceSeconds,
} from '#domain/listening/breathing.ts';
import styles from './breathing.module.css';

const MINUTES = [1, 3, 5, 10];

const phases = {
  in: { words: msg`Breathe in`, hertz: 523 },
  full: { words: msg`Hold`, hertz: 440 },
  out: { words: msg`Breathe out`, hertz: 349 },
  empty: { words: msg`Hold`, hertz: 440 },
};

const lastChoice = v.object({
  pattern: v.picklist(['even', 'longOut', 'box']),
  minutes: v.number(),
  sounds: v.boolean(),
});
type Chosen = v.InferOutput<typeof lastChoice>;
const firstChoice: Chosen = { pattern: 'longOut', minutes: 3, sounds: true };

function Circle({ breath, words }: { breath?: Breath; words: string }): ReactElement {
  return (
    <div
      className={styles.circle}
      data-phase={breath?.phase}
      style={{ '--seconds': `${breath?.seconds ?? 1}s` }}
    >
      <p aria-live="polite">{words}</p>
    </div>
  );
}

/** It follows the clock, so it is right after any pause of the page. */
function Practice({ chosen, onEnd }: { chosen: Chosen; onEnd: () => void }): ReactElement {
  const { t, i18n } = useLingui();
  const { pattern, minutes, sounds } = chosen;
  const [startedAt] = useState(Date.now);
  const elapsed = Math.max(0, useSecond(100) - startedAt) / 1000;
  const left = practiceSeconds(pattern, minutes) - elapsed;
  const breath = breathAt(pattern, elapsed);
  const { words, hertz } = phases[breath.phase];
  const isOver = left <= 0;
  useStayAwake(true);
  useEffect(() => {
    if (sounds) cue(isOver ? 660 : hertz, isOver ? 3 : 1.2);
    if (isOver) onEnd();
  }, [breath.count, hertz, sounds, isOver, onEnd]);
  return (
    <>
      <Circle breath={breath} words={i18n._(words)} />
      <Hint role="timer" aria-label={t`Time left`} dir="ltr">
        {formatClock(Math.max(0, Math.ceil(left)))}
      </Hint>
    </>
  );
}

export function BreathingScreen(): ReactElement {
  const { t } = useLingui();
  const locale = useLocale();
  const [chosen = firstChoice, choose] = useDraft('breathing', lastChoice);
  const [state, setState] = useState<'ready' | 'running' | 'done'>('ready');
  const [finish] = useState(() => () => setState('done'));
  const { pattern, minutes, sounds } = chosen;
  const isRunning = state === 'running';

  function toggle(): void {
    allowCues();
    setState(isRunning ? 'ready' : 'running');
  }
  const show = (
    <>
      {isRunning ? (
        <Practice key={pattern + minutes} chosen={chosen} onEnd={finish} />
      ) : (
        <>
          <Circle words={state === 'done' ? t`Well done` : t`Sit at ease`} />
          <Hint dir="ltr">{formatClock(practiceSeconds(pattern, minutes))}</Hint>
        </>
      )}
      <Button variant="primary" icon={isRunning ? Square : Play} onClick={toggle}>
        {isRunning ? t`Stop` : t`Begin`}
      </Button>
    </>
  );
  return (
    <Page programme="frequency" title={t`Breathing`}>
      <Stage show={show}>
        <Choice<Pattern>
          label={t`Rhythm`}
          cards
          value={pattern}
          options={[
            { value: 'longOut', label: t`In for 4 seconds, out for 6` },
            { value: 'even', label: t`In for 5 seconds, out for 5` },
            { value: 'box', label: t`In, hold, out and hold, for 4 seconds each` },
          ]}
          onChange={(value) => choose({ ...chosen, pattern: value })}
        />
        <Choice
          label={t`Minutes`}
          value={minutes}
          options={MINUTES.map((value) => ({ value, label: formatNumber(value, locale) }))}
          onChange={(value) => choose({ ...chosen, minutes: value })}
        />
        <Checkbox
          label={t`A soft note at each turn`}
          checked={sounds}
          onChange={(value) => choose({ ...chosen, sounds: value })}
        />
        <Hint>{t`Breathe gently, and stop if you feel dizzy.`}</Hint>
      </Stage>
    </Page>
  );
}
