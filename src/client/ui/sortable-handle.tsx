import { useLingui } from '@lingui/react/macro';
import { GripVertical } from 'lucide-react';
import { type ComponentProps, type KeyboardEvent, type ReactElement, useState } from 'react';
import { flushSync } from 'react-dom';
import { IconButton } from './button.tsx';
import styles from './sortable.module.css';

export interface Mover {
  total: number;
  move(from: number, to: number): void;
  /** Tells a screen reader. */
  say(words: string): void;
}

interface HandleProps {
  name: string;
  index: number;
  mover: Mover;
  /** What dragging by pointer needs on the button. */
  button: ComponentProps<'button'>;
}

/**
 * By keyboard, each arrow moves the row one place for real. dnd-kit's own keyboard drag goes by
 * geometry, which fails for rows of unlike heights and for rows that are not drawn.
 */
export function SortableHandle({ name, index, mover, button }: HandleProps): ReactElement {
  const { t } = useLingui();
  const [pickedAt, setPickedAt] = useState<number>();
  const { total } = mover;
  const sayPlace = (position: number): void => mover.say(t`Position ${position} of ${total}`);

  function putDown(words: string): void {
    setPickedAt(undefined);
    mover.say(words);
  }

  function onKeyDown(event: KeyboardEvent<HTMLElement>): void {
    const { key, currentTarget } = event;
    const places: Record<string, number | undefined> = {
      ArrowUp: index - 1,
      ArrowDown: index + 1,
      Home: 0,
      End: total - 1,
      Escape: pickedAt,
    };
    const wanted = places[key];
    if (pickedAt === undefined || wanted === undefined) return;
    event.preventDefault();
    const to = Math.min(Math.max(wanted, 0), total - 1);
    flushSync(() => mover.move(index, to));
    currentTarget.scrollIntoView({ block: 'nearest' });
    if (key === 'Escape') putDown(t`Move cancelled`);
    else sayPlace(to + 1);
  }

  function toggle(): void {
    if (pickedAt !== undefined) return putDown(t`Moved`);
    setPickedAt(index);
    sayPlace(index + 1);
  }

  return (
    <IconButton
      {...button}
      icon={GripVertical}
      label={t`Reorder ${name}`}
      className={styles.handle}
      {...(pickedAt !== undefined && { 'aria-pressed': true })}
      // A click with no count came from a key.
      onClick={({ detail }) => detail === 0 && toggle()}
      onKeyDown={onKeyDown}
      onBlur={() => setPickedAt(undefined)}
    />
  );
}
