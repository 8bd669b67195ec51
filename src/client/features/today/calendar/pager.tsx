import { useLingui } from '@lingui/react/macro';
import { ChevronLeft, ChevronRight } from 'lucide-react';
import type { ReactElement } from 'react';
import { IconButton } from '#client/ui/button.tsx';
import { Hint } from '#client/ui/layout.tsx';
import styles from './day-grid.module.css';

interface PagerProps {
  title: string;
  hint?: string;
  /** False where there is nothing further that way. */
  onEarlier: (() => void) | false;
  onLater: (() => void) | false;
}

/** Names a stretch of days, between the ways to the ones before and after it. */
export function Pager({ title, hint, onEarlier, onLater }: PagerProps): ReactElement {
  const { t } = useLingui();
  return (
    <div className={styles.pager}>
      <IconButton
        icon={ChevronLeft}
        label={t`Earlier`}
        disabled={!onEarlier}
        onClick={onEarlier || undefined}
      />
      <div aria-live="polite">
        <strong>{title}</strong>
        {hint && <Hint>{hint}</Hint>}
      </div>
      <IconButton
        icon={ChevronRight}
        label={t({ message: 'Later', context: 'dates' })}
        disabled={!onLater}
        onClick={onLater || undefined}
      />
    </div>
  );
}
