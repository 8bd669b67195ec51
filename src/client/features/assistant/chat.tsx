import { Trans, useLingui } from '@lingui/react/macro';
import { ArrowLeft, Trash2 } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import * as v from 'valibot';
import { errorText } from '#client/data/error-text.ts';
import { useDraft } from '#client/data/use-draft.ts';
import { Button, IconButton } from '#client/ui/button.tsx';
import { ConfirmDialog } from '#client/ui/dialog.tsx';
import { Hint } from '#client/ui/layout.tsx';
import { Notice } from '#client/ui/notice.tsx';
import { Spinner } from '#client/ui/progress.tsx';
import { showToast } from '#client/ui/toast.tsx';
import { sections } from '#domain/assistant/protocol.ts';
import styles from './assistant.module.css';
import { Composer } from './composer.tsx';
import { ExchangeView } from './exchange-view.tsx';
import { SectionChips } from './section-chips.tsx';
import { useAsking } from './use-asking.ts';
import { useThread } from './use-thread.ts';

const draftText = v.string();
const draftSection = v.picklist(sections);

export function Chat({
  onBack,
  onLeave,
}: {
  onBack: () => void;
  onLeave: () => void;
}): ReactElement {
  const { t } = useLingui();
  const [text = '', setText] = useDraft('assistant-question', draftText);
  const [section, setSection] = useDraft('assistant-section', draftSection);
  const [clearing, setClearing] = useState(false);
  const thread = useThread();
  const { pending, failure, ask, lookUp, stop } = useAsking(thread, () => setText(undefined));
  const shown = [
    ...thread.exchanges.filter(({ id }) => id !== pending?.id),
    ...(pending ? [pending] : []),
  ];
  const clear = (): void =>
    void thread.clear().catch((error: unknown) => showToast(errorText(error), { tone: 'error' }));

  return (
    <div className={styles.chat}>
      <div className={styles.tools}>
        <Button variant="quiet" icon={ArrowLeft} onClick={onBack} autoFocus={!section}>
          <Trans>Back</Trans>
        </Button>
        {shown.length > 0 && (
          <IconButton
            icon={Trash2}
            label={t`Clear the conversation`}
            disabled={Boolean(pending)}
            onClick={() => setClearing(true)}
          />
        )}
      </div>
      <div
        role="log"
        aria-label={t`Conversation`}
        aria-busy={Boolean(pending)}
        tabIndex={0}
        className={styles.log}
      >
        <div>
          {thread.loading && <Spinner />}
          {!thread.loading && shown.length === 0 && (
            <Hint>
              <Trans>
                The assistant knows Masar’s guide, FAQ and programmes. It cannot see what you write
                elsewhere in the app.
              </Trans>
            </Hint>
          )}
          {shown.map((exchange) => (
            <ExchangeView key={exchange.id} exchange={exchange} onLeave={onLeave} />
          ))}
        </div>
      </div>
      {failure && section && (
        <Notice
          tone="error"
          actions={
            <Button disabled={!text.trim()} onClick={() => lookUp(text.trim(), section)}>
              <Trans>Search the guide</Trans>
            </Button>
          }
        >
          {failure}
        </Notice>
      )}
      {pending && <progress aria-label={t`The assistant is answering`} />}
      {!section && (
        <p>
          <Trans>Choose the section that your question is about.</Trans>
        </p>
      )}
      <SectionChips value={section} onChange={setSection} />
      {section && (
        <Composer
          text={text}
          busy={Boolean(pending)}
          onChange={(next) => setText(next || undefined, { label: t`Assistant`, text: next })}
          onSend={(question) => ask(question, section)}
          onStop={stop}
        />
      )}
      {clearing && (
        <ConfirmDialog
          title={t`Clear the conversation`}
          action={t`Delete`}
          onConfirm={clear}
          onClose={() => setClearing(false)}
        >
          <Trans>Your questions and their answers will be deleted from your account.</Trans>
        </ConfirmDialog>
      )}
    </div>
  );
}
