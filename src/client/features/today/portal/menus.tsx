import { useLingui } from '@lingui/react/macro';
import {
  AudioLines,
  AudioWaveform,
  CircleDot,
  CircleHelp,
  CloudRain,
  Compass,
  Flag,
  Flower,
  Frame,
  Gem,
  HeartHandshake,
  ListChecks,
  MessagesSquare,
  Scale,
  Send,
  ShieldCheck,
  Sparkles,
  Sunrise,
  Telescope,
  Zap,
} from 'lucide-react';
import { memo, type ReactElement } from 'react';
import { useCalibration } from '#client/widgets/affirmation/use-calibration.ts';
import { ProgrammeMenu } from './programme-menu.tsx';

export const Menus = memo(function Menus(): ReactElement {
  const { t } = useLingui();
  const { watchBeforeLink: onClick } = useCalibration();
  return (
    <>
      <ProgrammeMenu
        programme="preparation"
        title={t`Preparation`}
        hint={t`Find what matters to you, and turn it into a plan.`}
        to="/content/preparation"
        tools={[
          { to: '/content/preparation/values', icon: Gem, label: t`Values`, shares: 'value' },
          {
            to: '/content/preparation/purposes',
            icon: Compass,
            label: t`Purposes`,
            shares: 'message',
          },
          {
            to: '/content/preparation/visions',
            icon: Telescope,
            label: t`Visions`,
            shares: 'wish',
          },
          {
            to: '/content/preparation/missions',
            icon: Flag,
            label: t`Missions`,
            shares: 'mission',
          },
          {
            to: '/content/preparation/salplan',
            icon: ListChecks,
            label: t`Plans`,
            shares: 'salplan',
          },
          {
            to: '/content/preparation/focus',
            icon: Frame,
            label: t`Focus`,
            shares: ['poster', 'film'],
          },
        ]}
      />
      <ProgrammeMenu
        programme="affirmation"
        title={t`Affirmation and Communication`}
        hint={t`Words that steady you, and tapping that eases a hard feeling.`}
        to="/content/affirmation"
        tools={[
          {
            to: '/content/affirmation/sendingintention',
            icon: Send,
            label: t`Sending an intention`,
            shares: 'intention',
            onClick,
          },
          {
            to: '/content/affirmation/createpossibility',
            icon: Sparkles,
            label: t`Create a possibility`,
          },
          {
            to: '/content/affirmation/clearandprotect',
            icon: ShieldCheck,
            label: t`Clear and protect`,
          },
          { to: '/content/affirmation/subliminal', icon: Zap, label: t`Subliminal`, onClick },
          { to: '/content/communication', icon: MessagesSquare, label: t`Communication` },
          {
            to: '/content/communication/healingguide',
            icon: HeartHandshake,
            label: t`Healing guide`,
          },
        ]}
      />
      <ProgrammeMenu
        programme="frequency"
        title={t`Frequency`}
        hint={t`Tones and natural sounds for sleep, rest and focus.`}
        to="/content/frequency"
        tools={[
          { to: '/content/frequency/waves', icon: AudioWaveform, label: t`Waves` },
          { to: '/content/frequency/solfeggio', icon: CircleDot, label: t`Solfeggio` },
          { to: '/content/frequency/chakras', icon: Flower, label: t`Chakras` },
          { to: '/content/sal-magic/pure-tones', icon: AudioLines, label: t`Pure tones` },
          { to: '/content/sal-magic/other-sources', icon: CloudRain, label: t`Other sources` },
          { to: '/content/sal-magic/faq', icon: CircleHelp, label: t`FAQ` },
        ]}
      />
      <ProgrammeMenu
        programme="gate"
        title={t`Gate`}
        hint={t`Listening sessions in which to settle, then picture what you want.`}
        to="/content/gate"
        tools={[
          { to: '/content/gate/balancegate', icon: Scale, label: t`Balance gate` },
          { to: '/content/gate/transfigurationgate', icon: Sunrise, label: t`Manifestation gate` },
        ]}
      />
    </>
  );
});
