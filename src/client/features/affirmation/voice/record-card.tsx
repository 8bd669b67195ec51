import { useLingui } from '@lingui/react/macro';
import { useNavigate, useSearch } from '@tanstack/react-router';
import { FileDown, Mic, RotateCw, Square } from 'lucide-react';
import { type ReactElement, useId, useState } from 'react';
import * as v from 'valibot';
import { errorText } from '#client/data/error-text.ts';
import { useDocuments } from '#client/data/use-documents.ts';
import { useDraft } from '#client/data/use-draft.ts';
import { formatClock } from '#client/i18n/format.ts';
import { Button } from '#client/ui/button.tsx';
import { Form } from '#client/ui/form.tsx';
import { Card, Hint, Row } from '#client/ui/layout.tsx';
import { Notice } from '#client/ui/notice.tsx';
import { saveFile } from '#client/ui/save-file.ts';
import { TextField } from '#client/ui/text-field.tsx';
import { checkText } from '#client/widgets/documents/check-text.ts';
import { intentions } from '#domain/affirmation/intentions/kind.ts';
import { subliminals } from '#domain/affirmation/subliminal/kind.ts';
import { recordingContent } from '#domain/affirmation/voice/recording.ts';
import { attempt, AppError } from '#domain/app-error.ts';
import { useSecondsSince } from '../possibility/use-seconds-since.ts';
import { type Recorder, type UnsavedTake, useRecorder } from './use-recorder.ts';

const text = v.string();

function Listening({ since }: { since: number }): ReactElement {
  const { t } = useLingui();
  const time = formatClock(useSecondsSince(since));
  return <Hint role="timer">{t`Recording: ${time}`}</Hint>;
}

function Unsaved({ take, recorder }: { take: UnsavedTake; recorder: Recorder }): ReactElement {
  const { t } = useLingui();
  return (
    <>
      <Notice tone="error">{take.reason}</Notice>
      <Row>
        <Button variant="primary" icon={RotateCw} onClick={recorder.saveAgain}>
          {t`Try again`}
        </Button>
        <Button icon={FileDown} onClick={() => saveFile(take.file, `${take.name}.wav`)}>
          {t`Save the recording as a file`}
        </Button>
        <Button variant="quiet" onClick={recorder.discard}>
          {t`Discard`}
        </Button>
      </Row>
    </>
  );
}

export function RecordCard(): ReactElement {
  const { t } = useLingui();
  const listId = useId();
  const navigate = useNavigate();
  const saved = [...useDocuments(intentions), ...useDocuments(subliminals)];
  // An intention's menu leads here with its id.
  const { phrase } = useSearch({ strict: false });
  const [typed, setTyped] = useDraft('voice-words', text);
  const linked = saved.find(({ id }) => id === phrase)?.data.name;
  const words = linked ?? typed ?? '';
  const [error, setError] = useState<string>();
  const label = t`The words that you will say`;

  function write(next: string): void {
    setError(undefined);
    setTyped(next || undefined, { label, text: next });
  }
  const recorder = useRecorder(() => write(''));
  const { startedAt, isBusy, message, unsaved } = recorder;

  function takeWords(next: string): void {
    write(next);
    if (phrase) void navigate({ to: '.', search: {}, replace: true });
  }
  function press(): void {
    if (isBusy) return recorder.stop();
    const name = attempt(() => checkText(recordingContent.entries.name, words, t`Words`));
    if (name instanceof AppError) return setError(errorText(name));
    takeWords(words);
    recorder.start(name);
  }

  return (
    <Card aria-label={t`New recording`}>
      <h2>{t`New recording`}</h2>
      {unsaved ? (
        <Unsaved take={unsaved} recorder={recorder} />
      ) : (
        <Form onSubmit={press}>
          <TextField
            label={label}
            list={listId}
            autoComplete="off"
            readOnly={isBusy}
            value={words}
            error={error}
            onChange={({ target }) => takeWords(target.value)}
          />
          <datalist id={listId}>
            {saved.map(({ id, data }) => (
              <option key={id} value={data.name} />
            ))}
          </datalist>
          <Row>
            <Button
              type="submit"
              variant={isBusy ? 'danger' : 'primary'}
              icon={isBusy ? Square : Mic}
            >
              {isBusy ? t`Stop and save` : t`Record`}
            </Button>
            {startedAt !== undefined && <Listening since={startedAt} />}
          </Row>
          {message && (
            <div role="alert">
              <Notice tone="warning">{message}</Notice>
            </div>
          )}
        </Form>
      )}
    </Card>
  );
}
