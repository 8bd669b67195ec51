import { Trans, useLingui } from '@lingui/react/macro';
import { Pencil, Play, Trash2 } from 'lucide-react';
import type { ReactElement } from 'react';
import { useCommands } from '#client/data/use-commands.ts';
import type { ShownAs } from '#client/data/use-documents.ts';
import { Button, IconButton } from '#client/ui/button.tsx';
import { Card, Hint, Row } from '#client/ui/layout.tsx';
import { ConflictBadge } from '#client/widgets/documents/conflicts.tsx';
import { Picture } from '#client/widgets/uploads/picture.tsx';
import { deleteStory } from '#domain/affirmation/stories/commands.ts';
import type { Story } from '#domain/affirmation/stories/story.ts';
import { periodText } from './period-field.tsx';
import styles from './stories.module.css';

interface StoryCardProps {
  doc: ShownAs<Story>;
  onStart: () => void;
  onEdit: () => void;
}

export function StoryCard({ doc, onStart, onEdit }: StoryCardProps): ReactElement {
  const { t } = useLingui();
  const { remove } = useCommands();
  const { name, imageUrl, duration } = doc.data;
  return (
    <Card aria-label={name}>
      <Picture url={imageUrl} alt="" className={styles.cover} />
      <div>
        <h2>
          <bdi>{name}</bdi>
        </h2>
        <Hint>{periodText(duration)}</Hint>
        <ConflictBadge doc={doc} />
      </div>
      <Row className={styles.actions}>
        <Button icon={Play} onClick={onStart}>
          <Trans>Start the story</Trans>
        </Button>
        <IconButton icon={Pencil} label={t`Edit ${name}`} onClick={onEdit} />
        <IconButton
          icon={Trash2}
          label={t`Delete ${name}`}
          onClick={() => remove(deleteStory, { storyId: doc.id }, t`Deleted “${name}”`)}
        />
      </Row>
    </Card>
  );
}
