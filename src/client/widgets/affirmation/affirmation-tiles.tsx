import { useLingui } from '@lingui/react/macro';
import { Mic, Send, ShieldCheck, Sparkles, Zap } from 'lucide-react';
import type { ReactElement } from 'react';
import { Tiles } from '#client/ui/tiles.tsx';
import { UnseenBadge } from '#client/widgets/sharing/unseen-badge.tsx';
import { useCalibration } from './use-calibration.ts';

/** The tools. Two of them begin with calibration. */
export function AffirmationTiles(): ReactElement {
  const { t } = useLingui();
  const { watchBeforeLink } = useCalibration();
  return (
    <Tiles
      tiles={[
        {
          to: '/content/affirmation/sendingintention',
          icon: Send,
          label: t`Sending an intention`,
          hint: t`Choose one aim, and keep it with you`,
          mark: <UnseenBadge entityName="intention" />,
          onClick: watchBeforeLink,
        },
        {
          to: '/content/affirmation/createpossibility',
          icon: Sparkles,
          label: t`Create a possibility`,
          hint: t`Stories, magic and problem solving`,
        },
        {
          to: '/content/affirmation/clearandprotect',
          icon: ShieldCheck,
          label: t`Clear and protect`,
          hint: t`For a place, and for yourself`,
        },
        {
          to: '/content/affirmation/subliminal',
          icon: Zap,
          label: t`Subliminal`,
          hint: t`Phrases with music, on video or in a flash`,
          onClick: watchBeforeLink,
        },
        {
          to: '/content/affirmation/voice',
          icon: Mic,
          label: t`My voice`,
          hint: t`Record your words, and hear them over a sound`,
        },
      ]}
    />
  );
}
