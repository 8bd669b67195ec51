import { useLingui } from '@lingui/react/macro';
import { ImageOff } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { classNames } from '#client/ui/class-names.ts';
import styles from './pictures.module.css';
import { usePicture } from './use-picture.ts';

interface PictureProps {
  url: string;
  /** Empty for decoration. */
  alt: string;
  /** Gives it its size and shape. The picture fills that. */
  className?: string;
}

/** A picture that a document names, with or without a network, uploaded yet or not. */
export function Picture({ url, alt, className }: PictureProps): ReactElement {
  const { t } = useLingui();
  const { src, missing } = usePicture(url);
  const look = classNames(styles.picture, className);
  const [broken, setBroken] = useState<string>();
  if (src && src !== broken)
    return (
      <img src={src} alt={alt} className={look} decoding="async" onError={() => setBroken(src)} />
    );
  if (!src && !missing) return <span className={look} />;
  const label = t`This picture has not reached this device yet.`;
  return (
    <span className={look} role="img" aria-label={label} title={label}>
      <ImageOff />
    </span>
  );
}

/** A small picture beside words that name it. */
export function Thumbnail({ url }: { url: string }): ReactElement {
  return <Picture url={url} alt="" className={styles.thumbnail} />;
}
