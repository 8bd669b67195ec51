import { Plural, Trans, useLingui } from '@lingui/react/macro';
import { Star, Trash2 } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { errorText } from '#client/data/error-text.ts';
import { useMe } from '#client/data/use-me.ts';
import { DateText } from '#client/i18n/date-text.tsx';
import { Digits } from '#client/i18n/digits.tsx';
import { Avatar } from '#client/ui/avatar.tsx';
import { Button, IconButton } from '#client/ui/button.tsx';
import { ConfirmDialog } from '#client/ui/dialog.tsx';
import { Hint, Row, Stack } from '#client/ui/layout.tsx';
import { Badge, Notice } from '#client/ui/notice.tsx';
import { Spinner } from '#client/ui/progress.tsx';
import { showToast } from '#client/ui/toast.tsx';
import { localDate } from '#domain/calendar-date.ts';
import type { Rating } from '#domain/listening/ratings/rating.ts';
import { RatingDialog, type RatingProps } from './rating-dialog.tsx';
import styles from './ratings.module.css';
import { Stars } from './stars.tsx';
import { useRatingSummary, useRatingWrites, useReviews } from './use-ratings.ts';

function Review({ review, onDelete }: { review: Rating; onDelete: () => void }): ReactElement {
  const { t } = useLingui();
  const { isAdmin } = useMe();
  const { user, rating, description, isMine, updatedAt } = review;
  const { name } = user;
  return (
    <li className={styles.review}>
      <Avatar {...user} />
      <div>
        <strong>
          <bdi>{name}</bdi>
        </strong>{' '}
        {isMine && <Badge>{t`Your rating`}</Badge>}
        <Row>
          <Stars value={rating} />
          <Hint>
            <time dateTime={updatedAt}>
              <DateText date={localDate(Date.parse(updatedAt))} />
            </time>
          </Hint>
        </Row>
      </div>
      {(isMine || isAdmin) && (
        <IconButton
          icon={Trash2}
          label={isMine ? t`Delete your rating` : t`Delete the rating by ${name}`}
          onClick={onDelete}
        />
      )}
      {description && <p dir="auto">{description}</p>}
    </li>
  );
}

/** An item's totals and reviews, a page at a time. Give it a React key if the item can change. */
export function Reviews({ item, name }: RatingProps): ReactElement {
  const { t } = useLingui();
  const summary = useRatingSummary(item);
  const { ratings, loading, error, hasMore, loadMore } = useReviews(item);
  const writes = useRatingWrites(item);
  const [rating, setRating] = useState(false);
  const [doomed, setDoomed] = useState<Rating>();
  const count = summary?.totalCount ?? 0;
  const remove = ({ id, isMine }: Rating): void =>
    void writes.remove(isMine ? undefined : id).then(
      () => showToast(t`The rating was deleted.`),
      (failure: unknown) => showToast(errorText(failure), { tone: 'error' }),
    );
  return (
    <Stack>
      <Row className={styles.totals}>
        {summary && count > 0 && (
          <>
            <strong>
              <Digits>{summary.totalRating.toFixed(1)}</Digits>
            </strong>
            <div>
              <Stars value={summary.totalRating} />
              <Hint>
                <Plural value={count} one="# rating" other="# ratings" />
              </Hint>
            </div>
          </>
        )}
        <Button icon={Star} onClick={() => setRating(true)}>
          {summary?.mine ? t`Edit your rating` : t`Write a review`}
        </Button>
      </Row>
      {ratings?.length === 0 && <Hint>{t`No ratings yet. Listen, and be the first.`}</Hint>}
      {ratings?.length ? (
        <ul aria-label={t`Ratings and reviews`}>
          {ratings.map((review) => (
            <Review key={review.id} review={review} onDelete={() => setDoomed(review)} />
          ))}
        </ul>
      ) : null}
      {loading && <Spinner />}
      {!loading && Boolean(error) && <Notice>{errorText(error)}</Notice>}
      {hasMore && (ratings || !loading) && (
        <Button aria-disabled={loading} onClick={() => !loading && loadMore()}>
          {error ? t`Try again` : t`Show more ratings`}
        </Button>
      )}
      {rating && <RatingDialog item={item} name={name} onClose={() => setRating(false)} />}
      {doomed && (
        <ConfirmDialog
          title={t`Delete this rating?`}
          action={t`Delete`}
          onConfirm={() => remove(doomed)}
          onClose={() => setDoomed(undefined)}
        >
          <Trans>Its stars and its review will be gone for everyone.</Trans>
        </ConfirmDialog>
      )}
    </Stack>
  );
}
