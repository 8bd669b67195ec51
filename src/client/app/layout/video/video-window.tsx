import { useLingui } from '@lingui/react/macro';
import { Maximize2, PictureInPicture2, X } from 'lucide-react';
import { type ReactElement, useId, useLayoutEffect, useRef } from 'react';
import { createPortal } from 'react-dom';
import { IconButton } from '#client/ui/button.tsx';
import { classNames } from '#client/ui/class-names.ts';
import frames from '#client/ui/dialog-frame.module.css';
import { useDockSize } from '#client/ui/dock-size.ts';
import { showModal } from '#client/ui/modal.ts';
import { type OpenVideo, openVideo, useVideo } from '#client/widgets/catalogue/video/use-video.ts';
import { VideoPlayer } from '#client/widgets/catalogue/video/video-player.tsx';
import { DownloadControl } from '#client/widgets/listening/download-control.tsx';
import styles from './video-window.module.css';

/** A modal or a floating window. It is one element for both, so switching never stops the video. */
export function VideoWindow({ video }: { video: OpenVideo }): ReactElement {
  const { t } = useLingui();
  const { close } = useVideo();
  const ref = useRef<HTMLDialogElement>(null);
  const titleId = useId();
  const floating = video.floating ?? false;
  useLayoutEffect(() => {
    const dialog = ref.current;
    if (dialog && !floating) return showModal(dialog);
    dialog?.show();
    return () => dialog?.close();
  }, [floating]);
  const dock = useDockSize();
  return createPortal(
    <dialog
      ref={ref}
      className={classNames(frames.frame, styles.window)}
      style={dock}
      data-floating={floating}
      aria-labelledby={titleId}
      onClose={({ target, currentTarget }) =>
        target === currentTarget && !currentTarget.open && close()
      }
      onKeyDown={({ key }) => floating && key === 'Escape' && close()}
      // A stray tap must not end a video that would have to start again.
      onMouseDown={({ target, currentTarget }) =>
        target === currentTarget && !floating && !video.noSeeking && close()
      }
    >
      <div className={styles.head}>
        <h2 id={titleId}>{video.title}</h2>
        {/* A small window can end up behind a dialog, so a video that must be watched has none. */}
        {!video.noSeeking && (
          <IconButton
            icon={floating ? Maximize2 : PictureInPicture2}
            label={floating ? t`Enlarge the video` : t`Keep watching in a small window`}
            onClick={() => openVideo.set({ ...video, floating: !floating })}
          />
        )}
        <IconButton icon={X} label={t`Close`} onClick={close} />
      </div>
      <VideoPlayer {...video} autoPlay />
      <div className={styles.foot} hidden={floating}>
        <DownloadControl video={video} />
      </div>
    </dialog>,
    document.body,
  );
}
