import { Trans, useLingui } from '@lingui/react/macro';
import { type ReactElement, useState } from 'react';
import * as v from 'valibot';
import { newId } from '#client/data/device.ts';
import { useCommands } from '#client/data/use-commands.ts';
import { useSharedDraft } from '#client/data/use-draft.ts';
import { Button } from '#client/ui/button.tsx';
import { Dialog } from '#client/ui/dialog.tsx';
import { Form } from '#client/ui/form.tsx';
import { TextField } from '#client/ui/text-field.tsx';
import { PictureField } from '#client/widgets/uploads/picture-field.tsx';
import { createStory } from '#domain/affirmation/stories/commands.ts';
import { defaultStoryPicture, storyFields } from '#domain/affirmation/stories/story.ts';
import { explainIssue } from '#domain/validation.ts';
import { PeriodField } from './period-field.tsx';
import { MixField } from './story-mix.tsx';

const storyDraft = v.object({
  name: v.string(),
  duration: v.optional(storyFields.duration),
  picture: v.nullable(v.string()),
  mix: storyFields.mix,
});
type StoryDraft = v.InferOutput<typeof storyDraft>;
const blank: StoryDraft = { name: '', picture: null };

export function NewStoryDialog({ onClose }: { onClose: () => void }): ReactElement {
  const { t, i18n } = useLingui();
  const { run } = useCommands();
  const [draft = blank, setDraft] = useSharedDraft('new-story', storyDraft);
  const [tried, setTried] = useState(false);
  const [preparing, setPreparing] = useState(false);
  const { name, duration, picture, mix } = draft;
  const [title, label] = [t`New story`, t`Name`];
  const fault = v.safeParse(storyFields.name, name).issues?.[0];
  const change = (changes: Partial<StoryDraft>): void =>
    setDraft({ ...draft, ...changes }, { label: title, text: changes.name ?? name });

  function create(): void {
    setTried(true);
    if (fault || !duration) return;
    if (!run(createStory, { id: newId(), name, duration, mix, imageUrl: picture ?? undefined }))
      return;
    setDraft(undefined);
    onClose();
  }

  return (
    <Dialog title={title} onClose={onClose}>
      <Form onSubmit={create}>
        <TextField
          label={label}
          placeholder={t`The story you want to live`}
          autoComplete="off"
          data-autofocus
          value={name}
          error={tried && fault ? i18n._(explainIssue(fault, label)) : undefined}
          onChange={({ target }) => change({ name: target.value })}
        />
        <PeriodField
          value={duration}
          error={tried && !duration ? t`Choose how long the story lasts.` : undefined}
          onChange={(period) => change({ duration: period })}
        />
        <MixField value={mix} onChange={(chosen) => change({ mix: chosen })} />
        <PictureField
          label={t`Picture`}
          value={picture}
          fallback={defaultStoryPicture}
          onChange={(url) => change({ picture: url })}
          onBusy={setPreparing}
        />
        <Button type="submit" variant="primary" disabled={preparing}>
          <Trans>Create story</Trans>
        </Button>
      </Form>
    </Dialog>
  );
}
