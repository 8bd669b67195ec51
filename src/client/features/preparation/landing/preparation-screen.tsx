import { useLingui } from '@lingui/react/macro';
import { Frame } from 'lucide-react';
import type { ReactElement } from 'react';
import { Page } from '#client/ui/page.tsx';
import { type TileRow, Tiles } from '#client/ui/tiles.tsx';
import { Description } from '#client/widgets/catalogue/description.tsx';
import { UnseenBadge } from '#client/widgets/sharing/unseen-badge.tsx';
import { JourneyCard } from './journey-card.tsx';
import { useTools } from './use-tools.ts';

export function PreparationScreen(): ReactElement {
  const { t } = useLingui();
  const tiles = Object.values(useTools()).map(({ to, icon, label, hint, entityName }) => {
    return { to, icon, label, hint, mark: <UnseenBadge entityName={entityName} /> };
  });
  const focus: TileRow = {
    to: '/content/preparation/focus',
    icon: Frame,
    label: t`Focus`,
    hint: t`Posters and films that keep your goals in sight`,
    mark: <UnseenBadge entityName={['poster', 'film']} />,
  };
  return (
    <Page programme="preparation" title={t`Preparation`}>
      <Description slug="prepration" />
      <JourneyCard />
      <Tiles tiles={[...tiles, focus]} />
    </Page>
  );
}
