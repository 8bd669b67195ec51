import { Circle, CircleCheck } from 'lucide-react';
import type { ReactElement, Ref } from 'react';
import type { Phrase } from '#domain/affirmation/phrase.ts';
import styles from './phrases.module.css';

/** How a list of phrases tells its screen of a choice. */
export interface Picking {
  chosen: string[];
  onPick: (phrase: Phrase) => void;
}

type Props = Picking & Phrase & { ref?: Ref<HTMLButtonElement> };

export function PhraseButton({ text, id, chosen, onPick, ref }: Props): ReactElement {
  const isChosen = chosen.includes(text);
  return (
    <button
      ref={ref}
      type="button"
      className={styles.phrase}
      aria-pressed={isChosen}
      onClick={() => onPick({ text, id })}
    >
      {isChosen ? <CircleCheck /> : <Circle />}
      <bdi>{text}</bdi>
    </button>
  );
}
