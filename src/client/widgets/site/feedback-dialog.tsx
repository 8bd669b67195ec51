import { Trans, useLingui } from '@lingui/react/macro';
import { useMutation } from '@tanstack/react-query';
import { useLocation } from '@tanstack/react-router';
import type { ReactElement } from 'react';
import * as v from 'valibot';
import { useDraft } from '#client/data/use-draft.ts';
import { useWorkspace } from '#client/data/use-workspace.ts';
import { Digits } from '#client/i18n/digits.tsx';
import { Button } from '#client/ui/button.tsx';
import { Dialog } from '#client/ui/dialog.tsx';
import { Form } from '#client/ui/form.tsx';
import { Hint } from '#client/ui/layout.tsx';
import { TextArea, TextField } from '#client/ui/text-field.tsx';
import { showToast } from '#client/ui/toast.tsx';
import { limits } from '#domain/limits.ts';
import { charactersOf } from '#domain/text/characters.ts';
import { Failure } from './failure.tsx';
import { placesOn } from './places.ts';

const feedback = v.object({
  message: v.string(),
  section: v.string(),
  sub_section: v.string(),
  path: v.optional(v.string()),
});

export function FeedbackDialog({ onClose }: { onClose: () => void }): ReactElement {
  const { t, i18n } = useLingui();
  const { api } = useWorkspace();
  const path = useLocation().pathname;
  const [section = '', sub_section = ''] = placesOn(path).map(({ name }) => i18n._(name));
  const [draft, setDraft] = useDraft('feedback', feedback);
  // Her words follow her to another screen, and the section of the last one does not.
  const place = draft?.path === path ? draft : { section, sub_section };
  const json = {
    message: draft?.message ?? '',
    section: place.section,
    sub_section: place.sub_section,
  };
  const field = (name: keyof typeof json) => ({
    value: json[name],
    onChange: ({ target }: { target: { value: string } }) => {
      const next = { ...json, [name]: target.value };
      setDraft({ ...next, path }, { label: t`Feedback`, text: next.message });
    },
  });
  const send = useMutation({
    mutationFn: () => api.json('/feedback/send', v.object({ message: v.string() }), { json }),
    onSuccess() {
      setDraft(undefined);
      onClose();
      showToast(t`Thank you. Your feedback was sent.`);
    },
  });

  const count = charactersOf(json.message).length;
  const limit = limits.feedback;
  const isReady = json.section.trim() && json.message.trim() && count <= limit;
  return (
    <Dialog title={t`Feedback`} onClose={onClose}>
      <Form onSubmit={send.mutate}>
        <TextField label={t`Section`} {...field('section')} />
        <TextField label={t`Subsection`} {...field('sub_section')} />
        <div>
          <TextArea
            label={t`Message`}
            data-autofocus
            error={count > limit ? t`Shorten it to ${limit} characters.` : undefined}
            {...field('message')}
          />
          <Hint>
            <bdi dir="ltr">
              <Digits>{`${count} / ${limit}`}</Digits>
            </bdi>
          </Hint>
        </div>
        <Failure error={send.error} />
        <Button type="submit" variant="primary" disabled={!isReady || send.isPending}>
          <Trans>Send</Trans>
        </Button>
      </Form>
    </Dialog>
  );
}
