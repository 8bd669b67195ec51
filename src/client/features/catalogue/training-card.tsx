import { useLingui } from '@lingui/react/macro';
import { Info, Play } from 'lucide-react';
import type { ReactElement } from 'react';
import { useOpened } from '#client/data/use-opened.ts';
import { useLocale } from '#client/i18n/use-locale.ts';
import { IconButton } from '#client/ui/button.tsx';
import { Dialog } from '#client/ui/dialog.tsx';
import { Hint } from '#client/ui/layout.tsx';
import { SafeHtml } from '#client/ui/safe-html.tsx';
import { useVideo } from '#client/widgets/catalogue/video/use-video.ts';
import { TrackArt } from '#client/widgets/listening/track-art.tsx';
import type { Entry } from '#domain/catalogue/learning/shelves.ts';
import styles from './library.module.css';

export function TrainingCard({ item, recording }: Entry<'training'>): ReactElement {
  const { t } = useLingui();
  const locale = useLocale();
  const { open } = useVideo();
  const { open: openId, show, close } = useOpened();
  const { url, captionsUrl } = recording;
  const title = item.name[locale];
  return (
    <li className={styles.training}>
      <button
        type="button"
        aria-label={t`Play ${title}`}
        aria-haspopup="dialog"
        className={styles.poster}
        onClick={() => open({ url, captionsUrl, title })}
      >
        <TrackArt track={item} />
        <Play />
      </button>
      <div>
        <h3>{title}</h3>
        <Hint>{item.description[locale]}</Hint>
      </div>
      <IconButton
        icon={Info}
        label={t`About ${title}`}
        aria-haspopup="dialog"
        onClick={() => show(item.id)}
      />
      {openId === item.id && (
        <Dialog title={title} onClose={close}>
          <Hint>{item.lecturerName[locale]}</Hint>
          <SafeHtml html={item.html[locale] || item.description[locale]} />
        </Dialog>
      )}
    </li>
  );
}
