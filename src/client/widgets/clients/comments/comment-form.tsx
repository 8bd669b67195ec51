import { Trans, useLingui } from '@lingui/react/macro';
import { Send } from 'lucide-react';
import { type ReactElement, type Ref, useState } from 'react';
import { newId } from '#client/data/device.ts';
import { errorText } from '#client/data/error-text.ts';
import { useCommands } from '#client/data/use-commands.ts';
import { isolated } from '#client/i18n/isolated.ts';
import type { Shown } from '#client/offline/views.ts';
import { Button } from '#client/ui/button.tsx';
import { Form } from '#client/ui/form.tsx';
import { Hint, Row } from '#client/ui/layout.tsx';
import { Select } from '#client/ui/select.tsx';
import { TextArea } from '#client/ui/text-field.tsx';
import { checkText } from '#client/widgets/documents/check-text.ts';
import { useOwnerName } from '#client/widgets/sharing/use-owner-name.ts';
import { AppError, attempt } from '#domain/app-error.ts';
import { addComment } from '#domain/clients/comments/commands.ts';
import { commentFields } from '#domain/clients/comments/comment.ts';
import type { CommentDraft } from './use-comment-draft.ts';
import type { Recipient } from './use-recipients.ts';

interface CommentFormProps {
  plan: Shown;
  draft: CommentDraft;
  /** Undefined unless she owns the plan. */
  recipients: ReadonlyMap<string, Recipient> | undefined;
  /** The action that a reply is about, where the list is the whole plan's. */
  about: string | undefined;
  ref: Ref<HTMLTextAreaElement>;
}

export function CommentForm({
  plan,
  draft,
  recipients,
  about,
  ref,
}: CommentFormProps): ReactElement {
  const { t } = useLingui();
  const { submit } = useCommands();
  const name = useOwnerName(plan.access?.owner);
  const [error, setError] = useState<string>();
  const label = t`Write a comment`;
  const { to, actionId } = draft;

  function send(): void {
    const refusal = attempt(() => {
      const text = checkText(commentFields.text, draft.text, t`Comment`);
      submit(addComment, { id: newId(), planId: plan.id, actionId, to, text });
    });
    if (refusal instanceof AppError) setError(errorText(refusal));
    else draft.clear();
  }

  return (
    <Form onSubmit={send}>
      {recipients && (
        <Select
          label={t`Who sees it`}
          value={to ?? ''}
          error={
            recipients.get(to ?? '')?.hasLeft
              ? t`This person no longer has the plan, and will not see it.`
              : undefined
          }
          onChange={({ target }) => draft.change({ to: target.value || null })}
        >
          <option value="">{t`Everyone who has this plan`}</option>
          {[...recipients.values()].map(({ id, name, email }) => (
            <option key={id} value={id}>{`${isolated(name)} · ${isolated(email)}`}</option>
          ))}
          {to && !recipients.has(to) && <option value={to}>{t`Someone else`}</option>}
        </Select>
      )}
      {about && (
        <Row>
          <Hint>
            <Trans>
              About: <bdi>{about}</bdi>
            </Trans>
          </Hint>
          <Button variant="quiet" onClick={() => draft.change({ actionId: null })}>
            <Trans>Remove</Trans>
          </Button>
        </Row>
      )}
      <TextArea
        ref={ref}
        label={label}
        hideLabel
        placeholder={label}
        rows={2}
        value={draft.text}
        error={error}
        onChange={({ target }) => {
          setError(undefined);
          draft.change({ text: target.value });
        }}
      />
      <Row end>
        {!recipients && (
          <Hint>
            <Trans>
              Only <bdi>{name}</bdi> sees it.
            </Trans>
          </Hint>
        )}
        <Button type="submit" variant="primary" icon={Send} disabled={!draft.text.trim()}>
          <Trans>Send</Trans>
        </Button>
      </Row>
    </Form>
  );
}
