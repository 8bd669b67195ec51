import { Trans, useLingui } from '@lingui/react/macro';
import { ArrowLeft } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { errorText } from '#client/data/error-text.ts';
import { useCatalogue } from '#client/data/use-catalogue.ts';
import { Digits } from '#client/i18n/digits.tsx';
import { Button } from '#client/ui/button.tsx';
import { Form } from '#client/ui/form.tsx';
import { Card, Row } from '#client/ui/layout.tsx';
import { TextArea } from '#client/ui/text-field.tsx';
import { checkText } from '#client/widgets/documents/check-text.ts';
import { attempt, AppError } from '#domain/app-error.ts';
import { caseOf } from '#domain/communication/therapy/cases.ts';
import {
  advance,
  asksRating,
  ratingsOf,
  readRating,
  stepOf,
} from '#domain/communication/therapy/flow.ts';
import { sessionNote } from '#domain/communication/therapy/session.ts';
import { CaseSelect } from './case-select.tsx';
import { HandsFree } from './hands-free.tsx';
import { RatingField } from './rating-field.tsx';
import { type DraftProps, flowOf } from './session-draft.ts';
import styles from './session.module.css';
import { StepGuide } from './step-guide.tsx';

interface SessionStepProps extends DraftProps {
  handsFree: [boolean, (isOn: boolean) => void];
  onBack: () => void;
  onSave: () => void;
}

/** Any step after the first. Give it a new key for each. */
export function SessionStep(props: SessionStepProps): ReactElement {
  const {
    draft,
    change,
    handsFree: [isOn, onSwitch],
    onBack,
    onSave,
  } = props;
  const { t } = useLingui();
  const [tried, setTried] = useState(false);
  const flow = flowOf(draft);
  const step = stepOf(flow);
  const isLast = step.at === 'notes';
  const rating = asksRating(step) ? readRating(draft.typed) : null;
  const label = t`Note`;
  const note = attempt(() => checkText(sessionNote, draft.note, label));
  // The operator may remove a case while a session of it is under way.
  const hasCase = caseOf(useCatalogue(), draft.caseId) !== undefined;

  function submit(): void {
    setTried(true);
    if (isLast) {
      if (hasCase && !(note instanceof AppError)) onSave();
    } else if (rating !== undefined) {
      change({ answers: advance(flow, rating).answers, typed: '' });
    }
  }

  return (
    <Card className={styles.narrow}>
      <Form onSubmit={submit}>
        <StepGuide step={step} sequence={draft.sequence} />
        <HandsFree sequence={draft.sequence} onNext={submit} {...{ step, isOn, onSwitch }} />
        {rating !== null && (
          <RatingField
            label={t`How strong is it now?`}
            value={draft.typed}
            error={
              tried && rating === undefined ? t`Enter a whole number from 0 to 10.` : undefined
            }
            onChange={(typed) => change({ typed })}
          />
        )}
        {isLast && (
          <TextArea
            label={label}
            className={styles.note}
            value={draft.note}
            error={note instanceof AppError ? errorText(note) : undefined}
            onChange={({ target }) => change({ note: target.value })}
          />
        )}
        {isLast && !hasCase && <CaseSelect draft={draft} change={change} tried={tried} />}
        <Row className={styles.moves}>
          <Button icon={ArrowLeft} onClick={onBack}>
            <Trans>Step back</Trans>
          </Button>
          <Button type="submit" variant="primary">
            {isLast ? t`Save the session` : t`Next step`}
          </Button>
        </Row>
      </Form>
      <div className={styles.trail}>
        <Trans>Ratings so far</Trans>
        <ol aria-label={t`Ratings so far`}>
          {ratingsOf(flow).map((given, at) => (
            <li key={at}>
              <Digits>{given}</Digits>
            </li>
          ))}
        </ol>
      </div>
    </Card>
  );
}
