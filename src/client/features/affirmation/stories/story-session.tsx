import { Trans, useLingui } from '@lingui/react/macro';
import { Square } from 'lucide-react';
import { type ReactElement, useEffect, useEffectEvent } from 'react';
import { useCatalogue } from '#client/data/use-catalogue.ts';
import { useStayAwake } from '#client/data/use-stay-awake.ts';
import { formatClock } from '#client/i18n/format.ts';
import { Button } from '#client/ui/button.tsx';
import { Dialog } from '#client/ui/dialog.tsx';
import { Row } from '#client/ui/layout.tsx';
import { showToast } from '#client/ui/toast.tsx';
import { Picture } from '#client/widgets/uploads/picture.tsx';
import { mixOf } from '#domain/affirmation/stories/kind.ts';
import type { Story } from '#domain/affirmation/stories/story.ts';
import { LoopingMusic } from '../possibility/looping-music.tsx';
import type { Music } from '../possibility/use-music.ts';
import { useSecondsSince } from '../possibility/use-seconds-since.ts';
import styles from './stories.module.css';
import { StoryMix } from './story-mix.tsx';

/** About one slow breath. */
const PHRASE_SECONDS = 5;

interface SessionProps {
  story: Story;
  startedAt: number;
  music: Music;
  onEnd: () => void;
}

export function StorySession({
  story,
  startedAt,
  music,
  onEnd,
}: SessionProps): ReactElement | null {
  const { t } = useLingui();
  const seconds = useSecondsSince(startedAt);
  const mix = mixOf(story, useCatalogue())?.mix;
  const left = story.duration * 60 - seconds;
  const over = left <= 0;
  const phrases = [t`I love you`, t`Forgive me`, t`I am sorry`, t`Thank you`];
  const turn = Math.floor(seconds / PHRASE_SECONDS) % phrases.length;

  const finish = useEffectEvent(() => {
    showToast(t`The story has ended.`);
    onEnd();
  });
  useEffect(() => void (over && finish()), [over]);
  useStayAwake(!over);

  if (over) return null;
  return (
    <Dialog title={story.name} onClose={onEnd}>
      <div className={styles.session}>
        <Picture url={story.imageUrl} alt="" className={styles.scene} />
        <ul className={styles.phrases}>
          {phrases.map((phrase, at) => (
            <li key={phrase} data-lit={at === turn}>
              {phrase}
            </li>
          ))}
        </ul>
        <p role="timer" aria-label={t`Time left`} dir="ltr">
          {formatClock(left)}
        </p>
        <Row>
          {mix ? <StoryMix mix={mix} name={story.name} /> : <LoopingMusic music={music} />}
          <Button icon={Square} onClick={onEnd}>
            <Trans>End the story</Trans>
          </Button>
        </Row>
      </div>
    </Dialog>
  );
}
