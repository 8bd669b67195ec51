import { type ReactElement, useEffect, useEffectEvent, useRef } from 'react';
import { classNames } from '#client/ui/class-names.ts';
import type { Poster } from '#domain/preparation/posters/poster.ts';
import { drawPoster, loadFonts } from './draw-poster.ts';
import styles from './poster-canvas.module.css';
import { page, type Sheet } from './sheets.ts';
import { type Cover, useCover } from './use-cover.ts';

interface CanvasProps {
  poster: Poster;
  sheet?: Sheet;
  /** How many pixels it has across. */
  pixels?: number;
  /** Without one it is decoration, beside words that name it. */
  label?: string;
  className?: string;
  /** Called after each drawing, with whether the words had to shrink. */
  onDrawn?: (shrunk: boolean) => void;
}

/** For a caller that needs the cover too. */
export function CoveredCanvas({
  poster,
  cover: { image, status },
  sheet = page,
  pixels = 560,
  label,
  className,
  onDrawn,
}: CanvasProps & { cover: Cover }): ReactElement {
  const ref = useRef<HTMLCanvasElement>(null);
  const draw = useEffectEvent((canvas: HTMLCanvasElement) => {
    const { scale } = drawPoster(canvas, sheet, poster, image);
    canvas.dataset.cover = status;
    onDrawn?.(scale < 1);
  });
  // Callers build a poster anew at each redraw, so its content is what counts.
  const content = JSON.stringify(poster);
  useEffect(() => {
    let wanted = true;
    void loadFonts().then(() => wanted && ref.current && draw(ref.current));
    return () => {
      wanted = false;
    };
  }, [content, image, status, sheet, pixels]);
  return (
    <canvas
      ref={ref}
      width={pixels}
      height={Math.round((pixels * sheet.height) / sheet.width)}
      className={classNames(styles.canvas, className)}
      {...(label ? { role: 'img', 'aria-label': label } : { 'aria-hidden': true })}
    />
  );
}

export function PosterCanvas(props: CanvasProps): ReactElement {
  return <CoveredCanvas {...props} cover={useCover(props.poster.coverUrl)} />;
}
