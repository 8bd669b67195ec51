import { msg } from '@lingui/core/macro';
import { Trans, useLingui } from '@lingui/react/macro';
import { Stethoscope } from 'lucide-react';
import type { ReactElement } from 'react';
import { Digits } from '#client/i18n/digits.tsx';
import { Notice } from '#client/ui/notice.tsx';
import { Page } from '#client/ui/page.tsx';
import styles from './library.module.css';

const points = [
  {
    title: msg`Know what matters`,
    text: msg`Rank your values, and let them lead you to a purpose.`,
  },
  {
    title: msg`See where you are going`,
    text: msg`Narrow your wishes to a vision, and write this year’s mission.`,
  },
  {
    title: msg`Turn it into actions`,
    text: msg`A plan holds aspects, goals and actions, and shows how far you have come.`,
  },
  {
    title: msg`Keep it in sight`,
    text: msg`Make posters of your goals, and play them as a film.`,
  },
  {
    title: msg`Choose your words`,
    text: msg`After one short calibration, send intentions and play subliminal phrases.`,
  },
  {
    title: msg`Make room for the possible`,
    text: msg`Sit with a story, picture a goal, or follow a problem to its first step.`,
  },
  {
    title: msg`Listen to your body`,
    text: msg`The healing guide offers affirmations, and leads tapping sessions step by step.`,
  },
  {
    title: msg`Rest with sound`,
    text: msg`Gather waves, tones and nature into playlists, or step through a gate.`,
  },
  {
    title: msg`Share only what you choose`,
    text: msg`Your work is private until you share it. Therapy sessions are never shared.`,
  },
  {
    title: msg`Take it anywhere`,
    text: msg`Install Masar and download your tracks. Everything you own works offline.`,
  },
  {
    title: msg`Lose nothing`,
    text: msg`What you type is kept on your device, then synced. Deleted things wait 30 days in the trash.`,
  },
];

export function DescriptionScreen(): ReactElement {
  const { t, i18n } = useLingui();
  return (
    <Page
      title={t`How Masar works`}
      intro={t`One path, from what matters to you to what you do today. Begin wherever you like.`}
    >
      <ol className={styles.points}>
        {points.map(({ title, text }, at) => (
          <li key={title.id}>
            <span aria-hidden>
              <Digits>{at + 1}</Digits>
            </span>
            <div>
              <h2>{i18n._(title)}</h2>
              <p>{i18n._(text)}</p>
            </div>
          </li>
        ))}
      </ol>
      <Notice icon={Stethoscope}>
        <Trans>
          Masar is for reflection, planning and relaxation. It is not medical or psychological care,
          and it promises no result.
        </Trans>
      </Notice>
    </Page>
  );
}
