import { useLingui } from '@lingui/react/macro';
import { Hand, HeartHandshake, Pointer } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { Stack } from '#client/ui/layout.tsx';
import { hueOf, Page, type Programme } from '#client/ui/page.tsx';
import { Tiles } from '#client/ui/tiles.tsx';
import { useSteps } from '#client/ui/use-steps.ts';
import { AffirmationTiles } from '#client/widgets/affirmation/affirmation-tiles.tsx';
import { SoundLinks } from '#client/widgets/listening/sound-links.tsx';
import { useCalmTiles } from '#client/widgets/listening/use-calm-tiles.ts';
import { useListeningTiles } from '#client/widgets/listening/use-listening-tiles.ts';

interface SectionProps {
  title: string;
  programme: Programme;
  children: ReactNode;
}

function Section({ title, programme, children }: SectionProps): ReactElement {
  return (
    <section aria-label={title} style={{ '--hue': hueOf(programme) }}>
      <Stack>
        <h2>{title}</h2>
        {children}
      </Stack>
    </section>
  );
}

/** The tab for all that is not planning: listening, affirmation and tapping. */
export function CalmScreen(): ReactElement {
  const { t } = useLingui();
  const calmTiles = useCalmTiles();
  const listeningTiles = useListeningTiles();
  const isWhole = useSteps(1) > 0;
  return (
    <Page title={t`Calm`}>
      <Section title={t`Listening`} programme="frequency">
        <Tiles tiles={calmTiles} />
        <SoundLinks />
        <Tiles tiles={listeningTiles} />
      </Section>
      {isWhole && (
        <>
          {' '}
          <Section title={t`Affirmation`} programme="affirmation">
            <AffirmationTiles />
          </Section>
          <Section title={t`Tapping`} programme="affirmation">
            <Tiles
              tiles={[
                {
                  to: '/content/communication/healingguide/session',
                  icon: Hand,
                  label: t`Therapy session`,
                  hint: t`Ease a hard feeling, step by step`,
                },
                {
                  to: '/content/communication/healingguide/tapping',
                  icon: Pointer,
                  label: t`Tap chart`,
                  hint: t`Where each point is`,
                },
                {
                  to: '/content/communication/healingguide',
                  icon: HeartHandshake,
                  label: t`Healing guide`,
                  hint: t`Symptoms, affirmations and tapping`,
                },
              ]}
            />
          </Section>
        </>
      )}
    </Page>
  );
}
