import { type ReactElement, useState } from 'react';
import { uploadUrl } from '#domain/uploads/uploads.ts';
import styles from './avatar.module.css';

interface AvatarProps {
  name: string;
  /** The name of an upload. */
  picture: string | null | undefined;
  large?: boolean;
}

/** A person's picture, or the first letter of her name where there is none or it cannot load. */
export function Avatar({ name, picture, large }: AvatarProps): ReactElement {
  const [failed, setFailed] = useState<string>();
  return (
    <span className={styles.avatar} data-large={large} aria-hidden>
      {picture && picture !== failed ? (
        <img src={uploadUrl(picture)} alt="" onError={() => setFailed(picture)} />
      ) : (
        /[\p{L}\p{N}]/u.exec(name)?.[0].toUpperCase()
      )}
    </span>
  );
}
