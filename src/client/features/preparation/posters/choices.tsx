import type { ReactElement, ReactNode } from 'react';
import styles from './choices.module.css';

/** Pictures to pick from, in as many columns as fit. */
export function Choices({ label, children }: { label: string; children: ReactNode }): ReactElement {
  return (
    <ul aria-label={label} className={styles.choices}>
      {children}
    </ul>
  );
}

interface PictureChoiceProps {
  name: string;
  chosen: boolean;
  /** Shown on the picture, such as its place in an order. */
  mark?: ReactNode;
  /** Drawn in place of the name, outside the button. */
  caption?: ReactNode;
  onChoose: () => void;
  children: ReactNode;
}

export function PictureChoice({
  name,
  chosen,
  mark,
  caption,
  onChoose,
  children,
}: PictureChoiceProps): ReactElement {
  return (
    <li>
      <button
        type="button"
        aria-label={name}
        aria-pressed={chosen}
        className={styles.choice}
        onClick={onChoose}
      >
        <span className={styles.picture}>
          {children}
          {mark && <span className={styles.mark}>{mark}</span>}
        </span>
        {!caption && <bdi className={styles.name}>{name}</bdi>}
      </button>
      {caption}
    </li>
  );
}
