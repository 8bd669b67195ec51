import { useLingui } from '@lingui/react/macro';
import { Pencil, Play, Square } from 'lucide-react';
import { type ReactElement, useEffect, useRef, useState } from 'react';
import { releaseSound, takeSound } from '#client/audio/one-sound.ts';
import { useCommands } from '#client/data/use-commands.ts';
import type { ShownAs } from '#client/data/use-documents.ts';
import { formatClock } from '#client/i18n/format.ts';
import { IconButton } from '#client/ui/button.tsx';
import { Checkbox } from '#client/ui/checkbox.tsx';
import { Hint } from '#client/ui/layout.tsx';
import { Conflicts } from '#client/widgets/documents/conflicts.tsx';
import { DocumentMenu } from '#client/widgets/documents/document-menu.tsx';
import { DocumentScope } from '#client/widgets/documents/document-scope.tsx';
import { RenameDialog } from '#client/widgets/documents/rename-dialog.tsx';
import { usePicture } from '#client/widgets/uploads/use-picture.ts';
import { deleteRecording, renameRecording } from '#domain/affirmation/voice/commands.ts';
import { type Recording, recordingContent } from '#domain/affirmation/voice/recording.ts';
import styles from './voice.module.css';

/** Plays one recording once. It leaves the player's queue and place alone. */
function HearButton({ name, src }: { name: string; src: string | undefined }): ReactElement {
  const { t } = useLingui();
  const audio = useRef<HTMLAudioElement>(null);
  const [playing, setPlaying] = useState(false);
  useEffect(() => {
    const element = audio.current;
    return () => void (element && releaseSound(element));
  }, []);
  function toggle(): void {
    const element = audio.current;
    if (!element || playing) return element?.pause();
    takeSound(element);
    element.currentTime = 0;
    element.play().catch(() => undefined);
  }
  return (
    <>
      <audio
        ref={audio}
        src={src}
        preload="none"
        onPlay={() => setPlaying(true)}
        onPause={() => setPlaying(false)}
      />
      <IconButton
        icon={playing ? Square : Play}
        label={playing ? t`Stop ${name}` : t`Play ${name}`}
        variant="secondary"
        disabled={!src}
        onClick={toggle}
      />
    </>
  );
}

interface RecordingRowProps {
  doc: ShownAs<Recording>;
  /** Whether it is in the set that plays. */
  chosen: boolean;
  onChoose: (chosen: boolean) => void;
}

export function RecordingRow({ doc, chosen, onChoose }: RecordingRowProps): ReactElement {
  const { t } = useLingui();
  const { id: recordingId, data } = doc;
  const { name, audioUrl, seconds } = data;
  const { submit, remove } = useCommands(recordingId);
  const { src, missing } = usePicture(audioUrl);
  const [renaming, setRenaming] = useState(false);
  return (
    <li className={styles.recording}>
      <DocumentScope doc={doc}>
        <div className={styles.row}>
          <div>
            <Checkbox label={name} checked={chosen} onChange={onChoose} />
            <Hint className={styles.length}>{formatClock(Math.ceil(seconds))}</Hint>
          </div>
          <HearButton name={name} src={src} />
          <DocumentMenu
            doc={doc}
            canDuplicate={false}
            items={[{ label: t`Rename`, icon: Pencil, run: () => setRenaming(true) }]}
            onDelete={() => remove(deleteRecording, { recordingId }, t`Deleted “${name}”`)}
          />
        </div>
        {missing && <Hint>{t`This recording has not reached this device yet.`}</Hint>}
        <Conflicts of={data} />
        {renaming && (
          <RenameDialog
            holderId={recordingId}
            field="name"
            label={t`Words`}
            value={name}
            schema={recordingContent.entries.name}
            onSave={(name, was) => submit(renameRecording, { recordingId, name, was })}
            onClose={() => setRenaming(false)}
          />
        )}
      </DocumentScope>
    </li>
  );
}
