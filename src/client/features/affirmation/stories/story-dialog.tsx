import { Trans, useLingui } from '@lingui/react/macro';
import { Play } from 'lucide-react';
import type { ReactElement } from 'react';
import { useCommands } from '#client/data/use-commands.ts';
import type { ShownAs } from '#client/data/use-documents.ts';
import { Button } from '#client/ui/button.tsx';
import { Dialog } from '#client/ui/dialog.tsx';
import { Row } from '#client/ui/layout.tsx';
import { Conflicts } from '#client/widgets/documents/conflicts.tsx';
import { DocumentField } from '#client/widgets/documents/document-field.tsx';
import { DocumentScope } from '#client/widgets/documents/document-scope.tsx';
import { PictureField } from '#client/widgets/uploads/picture-field.tsx';
import { editStory } from '#domain/affirmation/stories/commands.ts';
import { defaultStoryPicture, type Story, storyFields } from '#domain/affirmation/stories/story.ts';
import { PeriodField } from './period-field.tsx';
import { MixField } from './story-mix.tsx';

interface StoryDialogProps {
  doc: ShownAs<Story>;
  onStart: () => void;
  onClose: () => void;
}

/** A saved story, whose fields save themselves. */
export function StoryDialog({ doc, onStart, onClose }: StoryDialogProps): ReactElement {
  const { t } = useLingui();
  const { submit, run } = useCommands();
  const { id: storyId, data: story } = doc;
  const { duration, imageUrl } = story;
  return (
    <Dialog title={t`Edit story`} onClose={onClose}>
      <DocumentScope doc={doc}>
        <DocumentField
          holderId={storyId}
          field="name"
          label={t`Name`}
          value={story.name}
          schema={storyFields.name}
          onSave={(name, was) => submit(editStory, { storyId, name, was })}
        />
        <PeriodField
          value={duration}
          onChange={(period) =>
            period && run(editStory, { storyId, duration: period, was: { duration } })
          }
        />
        <MixField value={story.mix} onChange={(mix) => run(editStory, { storyId, mix })} />
        <PictureField
          label={t`Picture`}
          value={imageUrl === defaultStoryPicture ? null : imageUrl}
          fallback={defaultStoryPicture}
          onChange={(url) =>
            run(editStory, { storyId, imageUrl: url ?? defaultStoryPicture, was: { imageUrl } })
          }
        />
        <Conflicts of={story} />
      </DocumentScope>
      <Row end>
        <Button onClick={onClose}>
          <Trans>Save</Trans>
        </Button>
        <Button variant="primary" icon={Play} onClick={onStart}>
          <Trans>Start the story</Trans>
        </Button>
      </Row>
    </Dialog>
  );
}
