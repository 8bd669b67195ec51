import { useLingui } from '@lingui/react/macro';
import { CirclePlay } from 'lucide-react';
import type { ReactElement } from 'react';
import { useCatalogue } from '#client/data/use-catalogue.ts';
import { useLocale } from '#client/i18n/use-locale.ts';
import { IconButton } from '#client/ui/button.tsx';
import { itemsOf } from '#domain/catalogue/items.ts';
import { useVideo } from './use-video.ts';

interface TutorialButtonProps {
  slug: string;
  /** What it explains, which tells several such buttons apart. */
  name?: string;
  /** Opens the floating help player, so that she can follow along. */
  floating?: boolean;
}

/** Opens a tutorial in the app's language. It draws nothing if the catalogue has none. */
export function TutorialButton({ slug, name, floating }: TutorialButtonProps): ReactElement | null {
  const { t } = useLingui();
  const locale = useLocale();
  const { open } = useVideo();
  const tutorial = itemsOf(useCatalogue(), 'tutorial').find(({ id }) => id === slug);
  const url = tutorial?.url[locale];
  if (!url) return null;
  const title = name ? t`Tutorial: ${name}` : t`Tutorial video`;
  return (
    <IconButton
      icon={CirclePlay}
      label={title}
      aria-haspopup="dialog"
      onClick={() => open({ url, title, floating, captionsUrl: tutorial.captionsUrl[locale] })}
    />
  );
}
