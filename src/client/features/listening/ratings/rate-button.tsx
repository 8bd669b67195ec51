import { useLingui } from '@lingui/react/macro';
import { type ReactElement, useState } from 'react';
import { Digits } from '#client/i18n/digits.tsx';
import { RatingDialog, type RatingProps } from './rating-dialog.tsx';
import styles from './ratings.module.css';
import { Stars } from './stars.tsx';
import { useRatingSummary } from './use-ratings.ts';

/** An item’s stars and the way to rate it, for a card. */
export function RateButton({ item, name }: RatingProps): ReactElement {
  const { t } = useLingui();
  const summary = useRatingSummary(item);
  const [open, setOpen] = useState(false);
  return (
    <>
      <div className={styles.brief}>
        {summary && <Stars value={summary.totalRating} />}
        {summary?.totalCount ? (
          <span>
            (<Digits>{summary.totalCount}</Digits>)
          </span>
        ) : null}
        <button type="button" aria-label={t`Rate ${name}`} onClick={() => setOpen(true)}>
          {t`Rate`}
        </button>
      </div>
      {open && <RatingDialog item={item} name={name} onClose={() => setOpen(false)} />}
    </>
  );
}
