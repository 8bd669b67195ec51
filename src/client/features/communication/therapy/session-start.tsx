import { Trans, useLingui } from '@lingui/react/macro';
import { type ReactElement, useEffect, useEffectEvent, useId, useState } from 'react';
import { errorText } from '#client/data/error-text.ts';
import { useCatalogue } from '#client/data/use-catalogue.ts';
import { useDocuments } from '#client/data/use-documents.ts';
import { useToday } from '#client/data/use-now.ts';
import { useOpened } from '#client/data/use-opened.ts';
import { DateText } from '#client/i18n/date-text.tsx';
import { useLocale } from '#client/i18n/use-locale.ts';
import { Button } from '#client/ui/button.tsx';
import { Form } from '#client/ui/form.tsx';
import { Card, Hint, Row, Stack } from '#client/ui/layout.tsx';
import { TextField } from '#client/ui/text-field.tsx';
import { checkText } from '#client/widgets/documents/check-text.ts';
import { attempt, AppError } from '#domain/app-error.ts';
import { knownNames, sessionsWith } from '#domain/communication/therapy/archive.ts';
import { caseOf } from '#domain/communication/therapy/cases.ts';
import { readRating } from '#domain/communication/therapy/flow.ts';
import { sessions } from '#domain/communication/therapy/kind.ts';
import { sessionName } from '#domain/communication/therapy/session.ts';
import { CaseSelect } from './case-select.tsx';
import { RatingChange } from './rating-change.tsx';
import { RatingField } from './rating-field.tsx';
import type { DraftProps } from './session-draft.ts';
import styles from './session.module.css';
import { Sequence } from './tap-points.tsx';

interface SessionStartProps extends DraftProps {
  onBegin: DraftProps['change'];
}

/** Who the session is with, what it is about, and the first rating. */
export function SessionStart({ draft, change, onBegin }: SessionStartProps): ReactElement {
  const { t } = useLingui();
  const locale = useLocale();
  const today = useToday();
  const namesId = useId();
  const earlier = useDocuments(sessions);
  const [tried, setTried] = useState(false);
  const label = t`Client’s name`;
  const name = attempt(() => checkText(sessionName, draft.name, label));
  const chosen = caseOf(useCatalogue(), draft.caseId);
  const first = readRating(draft.typed);
  const last = sessionsWith(earlier, draft.name).at(-1)?.data;

  // A link may name the case. It leaves the address, so that a reload keeps a later choice.
  const { open: linkedCase, close } = useOpened();
  const follow = useEffectEvent((caseId: string) => {
    change({ caseId });
    close();
  });
  useEffect(() => {
    if (linkedCase) follow(linkedCase);
  }, [linkedCase]);

  function begin(): void {
    const ready = !(name instanceof AppError) && chosen && first !== undefined;
    setTried(!ready);
    if (ready) onBegin({ date: today, sequence: chosen.sequence, answers: [first], typed: '' });
  }

  return (
    <Card className={styles.narrow}>
      <Form onSubmit={begin}>
        <Stack tight>
          <TextField
            label={label}
            list={namesId}
            autoComplete="off"
            value={draft.name}
            error={tried && name instanceof AppError ? errorText(name) : undefined}
            onChange={({ target }) => change({ name: target.value })}
          />
          <datalist id={namesId}>
            {knownNames(earlier).map((known) => (
              <option key={known} value={known} />
            ))}
          </datalist>
          {last && (
            <Hint>
              <Trans>Last session:</Trans> <DateText date={last.date} />{' '}
              <RatingChange session={last} />
            </Hint>
          )}
        </Stack>
        <CaseSelect draft={draft} change={change} tried={tried} />
        {chosen && (
          <Stack tight>
            <p>{chosen.description[locale]}</p>
            <Sequence points={chosen.sequence} />
          </Stack>
        )}
        <RatingField
          label={t`How strong is the feeling?`}
          value={draft.typed}
          error={
            tried && first === undefined
              ? t`The first rating must be a whole number from 0 to 10.`
              : undefined
          }
          onChange={(typed) => change({ typed })}
        />
        <Row className={styles.moves}>
          <Button type="submit" variant="primary">
            <Trans>Begin the session</Trans>
          </Button>
        </Row>
      </Form>
    </Card>
  );
}
