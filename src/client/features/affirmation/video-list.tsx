import { Trans, useLingui } from '@lingui/react/macro';
import { MonitorPlay } from 'lucide-react';
import type { ReactElement } from 'react';
import { useLocale } from '#client/i18n/use-locale.ts';
import { Accordion } from '#client/ui/accordion.tsx';
import { EmptyState } from '#client/ui/empty-state.tsx';
import { Stack } from '#client/ui/layout.tsx';
import { SafeHtml } from '#client/ui/safe-html.tsx';
import type { Video } from '#client/widgets/catalogue/video/use-video.ts';
import { VideoPlayer } from '#client/widgets/catalogue/video/video-player.tsx';
import { DownloadControl } from '#client/widgets/listening/download-control.tsx';
import type { ItemOf } from '#domain/catalogue/items.ts';

interface VideoListProps extends Pick<Video, 'indicator' | 'loop'> {
  videos: ItemOf<'subliminalVideo' | 'protection'>[];
}

/** Named videos, each of which opens to its player. */
export function VideoList({ videos, ...playing }: VideoListProps): ReactElement {
  const { t } = useLingui();
  const locale = useLocale();
  if (videos.length === 0) {
    return (
      <EmptyState icon={MonitorPlay} title={t`No videos yet`}>
        <Trans>Nothing has been added here yet.</Trans>
      </EmptyState>
    );
  }
  const items = videos.map((item) => {
    const title = item.name[locale];
    const video = { url: item.url[locale], captionsUrl: item.captionsUrl[locale], title };
    const content = (
      <Stack>
        {'html' in item ? <SafeHtml html={item.html[locale]} /> : <p>{item.description[locale]}</p>}
        <VideoPlayer {...video} {...playing} />
        <div>
          <DownloadControl video={video} />
        </div>
      </Stack>
    );
    return { id: item.id, title, content };
  });
  return <Accordion items={items} whileOpen />;
}
