import { Trans, useLingui } from '@lingui/react/macro';
import { useMutation } from '@tanstack/react-query';
import { type ReactElement, type SyntheticEvent, useRef } from 'react';
import * as v from 'valibot';
import { errorText } from '#client/data/error-text.ts';
import { useDraft } from '#client/data/use-draft.ts';
import { Digits } from '#client/i18n/digits.tsx';
import { Button } from '#client/ui/button.tsx';
import { Dialog } from '#client/ui/dialog.tsx';
import { Hint, Row, Stack } from '#client/ui/layout.tsx';
import { Notice } from '#client/ui/notice.tsx';
import { TextArea } from '#client/ui/text-field.tsx';
import { showToast } from '#client/ui/toast.tsx';
import { type RatedItem, REVIEW_CHARACTERS } from '#domain/listening/ratings/rating.ts';
import { charactersOf } from '#domain/text/characters.ts';
import { StarsInput } from './stars.tsx';
import { draftNameOf, useRatingSummary, useRatingWrites } from './use-ratings.ts';

/** Only what she changed, so that it holds no copy of a review that may since have been deleted. */
const ratingDraft = v.partial(v.object({ rating: v.number(), description: v.string() }));

export interface RatingProps {
  item: RatedItem;
  name: string;
}

/** Creates or changes her rating. What she enters stays on the device until the server has it. */
export function RatingDialog({
  item,
  name,
  onClose,
}: RatingProps & { onClose: () => void }): ReactElement {
  const { t } = useLingui();
  const mine = useRatingSummary(item)?.mine;
  const writes = useRatingWrites(item);
  const [draft, setDraft] = useDraft(draftNameOf(item), ratingDraft);
  const shown = { rating: mine?.rating ?? 0, description: mine?.description ?? '', ...draft };
  // She may close it, and even open it again, before the server answers.
  const form = useRef<HTMLFormElement>(null);
  const save = useMutation({
    mutationFn: () => writes.save(shown),
    onSuccess() {
      setDraft(undefined);
      if (form.current) onClose();
      showToast(t`Thank you. Your rating is saved.`);
    },
    onError(error) {
      if (!form.current) showToast(errorText(error), { tone: 'error' });
    },
  });
  const count = charactersOf(shown.description.trim()).length;
  const most = REVIEW_CHARACTERS;

  function change(fields: Partial<typeof shown>): void {
    const next = { ...draft, ...fields };
    if (next.description === (mine?.description ?? '')) delete next.description;
    setDraft(next, { label: t`Review of ${name}`, text: next.description ?? '' });
  }
  function submit(event: SyntheticEvent): void {
    event.preventDefault();
    save.mutate();
  }
  function discard(): void {
    setDraft(undefined);
    onClose();
  }

  return (
    <Dialog title={t`Rate ${name}`} onClose={onClose}>
      <form ref={form} onSubmit={submit}>
        <Stack>
          <StarsInput
            value={shown.rating}
            onChange={(rating) => !save.isPending && change({ rating })}
          />
          <Stack tight>
            <TextArea
              label={t`Your review (optional)`}
              value={shown.description}
              readOnly={save.isPending}
              error={count > most ? t`A review can have at most ${most} characters.` : undefined}
              onChange={({ target }) => change({ description: target.value })}
            />
            <Hint>
              <bdi dir="ltr">
                <Digits>{`${count} / ${most}`}</Digits>
              </bdi>{' '}
              · <Trans>Other members see it with your name and picture.</Trans>
            </Hint>
          </Stack>
          {save.isError && (
            <Notice tone="error">
              {errorText(save.error)} <Trans>Your draft is kept on this device.</Trans>
            </Notice>
          )}
          <Row end>
            {draft && (
              <Button variant="quiet" disabled={save.isPending} onClick={discard}>
                <Trans>Discard draft</Trans>
              </Button>
            )}
            <Button
              type="submit"
              variant="primary"
              disabled={!shown.rating || count > most || save.isPending}
            >
              <Trans>Send rating</Trans>
            </Button>
          </Row>
        </Stack>
      </form>
    </Dialog>
  );
}
