import { Trans, useLingui } from '@lingui/react/macro';
import { type ReactElement, type ReactNode, useEffect, useRef } from 'react';
import { Hint, Stack } from '#client/ui/layout.tsx';
import { Badge } from '#client/ui/notice.tsx';
import type { Step } from '#domain/communication/therapy/flow.ts';
import type { TapSymbol } from '#domain/communication/therapy/tap-symbols.ts';
import { GamutSteps } from './gamut-steps.tsx';
import { eyeRoll, instructions } from './iterations.ts';
import styles from './session.module.css';
import { TapFigure } from './tap-figure.tsx';
import { Sequence, useTapPoints } from './tap-points.tsx';

interface GuideProps {
  title: string;
  code?: string;
  points?: TapSymbol[];
  children: ReactNode;
}

function Guide({ title, code, points, children }: GuideProps): ReactElement {
  const { t } = useLingui();
  const pointOf = useTapPoints();
  const heading = useRef<HTMLHeadingElement>(null);
  // A screen reader hears each new step, and a phone scrolls back up to it.
  useEffect(() => heading.current?.focus(), []);
  const names = points?.map((symbol) => pointOf(symbol).name).join(' · ') ?? '';
  return (
    <>
      <h2 ref={heading} tabIndex={-1} className={styles.heading}>
        {title} {code && <Badge>{code}</Badge>}
      </h2>
      <div className={styles.guide}>
        {points && <TapFigure label={t`Where to tap: ${names}`} active={points} />}
        <Stack>{children}</Stack>
      </div>
    </>
  );
}

/** What to do at a step, in words and on the figure. */
export function StepGuide({ step, sequence }: { step: Step; sequence: TapSymbol[] }): ReactNode {
  const { t, i18n } = useLingui();
  const pointOf = useTapPoints();
  if (step.at === 'tap') {
    const symbol = sequence[step.index];
    if (!symbol) return null;
    const { name, place } = pointOf(symbol);
    return (
      <Guide title={name} code={symbol} points={[symbol]}>
        <p>
          {place} <Trans>Tap here about seven times, with the feeling in mind.</Trans>
        </p>
        <Sequence points={sequence} now={step.index} />
      </Guide>
    );
  }
  if (step.at === 'iteration') {
    const { code, title, text, points, then } = instructions[step.iteration];
    return (
      <Guide title={i18n._(title)} code={code} points={points}>
        <p>{i18n._(text)}</p>
        <Stack tight>
          <Hint>
            {then === 'gamut'
              ? t`Then keep tapping the back of the hand through these steps:`
              : t`Then tap the sequence again:`}
          </Hint>
          {then === 'gamut' ? <GamutSteps /> : <Sequence points={sequence} />}
        </Stack>
      </Guide>
    );
  }
  if (step.at === 'second') {
    return (
      <Guide title={t`Second rating`}>
        <p>{t`Take a slow breath, and bring the same thought to mind again.`}</p>
      </Guide>
    );
  }
  if (step.at === 'eyeRoll') {
    return (
      <Guide title={t`Eye roll`} points={['g']}>
        <p>{i18n._(eyeRoll)}</p>
      </Guide>
    );
  }
  if (step.at === 'unresolved') {
    return (
      <Guide title={t`Something may remain`}>
        <p>{t`Something may remain that this therapy cannot resolve, and that is nobody’s failing. If the feeling stays strong, talk to a doctor or a qualified therapist.`}</p>
      </Guide>
    );
  }
  return (
    <Guide title={t`Session notes`}>
      <p>{t`Write what is worth remembering. You can change it later in the archive.`}</p>
    </Guide>
  );
}
