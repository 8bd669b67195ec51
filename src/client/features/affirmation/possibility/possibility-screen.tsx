import { useLingui } from '@lingui/react/macro';
import { BookHeart, Route, WandSparkles } from 'lucide-react';
import type { ReactElement } from 'react';
import { Page } from '#client/ui/page.tsx';
import { Tiles } from '#client/ui/tiles.tsx';

export function PossibilityScreen(): ReactElement {
  const { t } = useLingui();
  return (
    <Page
      programme="affirmation"
      title={t`Create a possibility`}
      intro={t`Three ways to make room for what you want: picture it, plan it, or work out what stands in its way.`}
    >
      <Tiles
        tiles={[
          {
            to: '/content/affirmation/createpossibility/story',
            icon: BookHeart,
            label: t`New story`,
            hint: t`A picture, four phrases and a few quiet minutes`,
          },
          {
            to: '/content/affirmation/createpossibility/magic',
            icon: WandSparkles,
            label: t`Transfiguration magic`,
            hint: t`From a wish to a goal in five steps`,
          },
          {
            to: '/content/affirmation/createpossibility/problem',
            icon: Route,
            label: t`Problem solving`,
            hint: t`Follow a problem down to its first step`,
          },
        ]}
      />
    </Page>
  );
}
