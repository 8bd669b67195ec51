import { Trans, useLingui } from '@lingui/react/macro';
import { BookHeart, Plus } from 'lucide-react';
import type { ReactElement } from 'react';
import * as v from 'valibot';
import { useDocuments } from '#client/data/use-documents.ts';
import { useDraft } from '#client/data/use-draft.ts';
import { useOpened } from '#client/data/use-opened.ts';
import { Button } from '#client/ui/button.tsx';
import { Grid } from '#client/ui/layout.tsx';
import { Page } from '#client/ui/page.tsx';
import { NoDocuments } from '#client/widgets/documents/no-documents.tsx';
import { stories } from '#domain/affirmation/stories/kind.ts';
import { useMusic } from '../possibility/use-music.ts';
import { NewStoryDialog } from './new-story-dialog.tsx';
import { StoryCard } from './story-card.tsx';
import { StoryDialog } from './story-dialog.tsx';
import { StorySession } from './story-session.tsx';

const storedSession = v.object({ id: v.string(), startedAt: v.number() });

export function StoriesScreen(): ReactElement {
  const { t } = useLingui();
  const all = useDocuments(stories);
  const music = useMusic('story');
  const { open, show, close } = useOpened();
  const [session, setSession] = useDraft('story-run', storedSession);
  const opened = all.find(({ id }) => id === open);
  const running = all.find(({ id }) => id === session?.id);

  function start(id: string): void {
    close();
    setSession({ id, startedAt: Date.now() });
  }

  const create = (
    <Button variant="primary" icon={Plus} onClick={() => show('new')}>
      <Trans>New story</Trans>
    </Button>
  );
  return (
    <Page programme="affirmation" title={t`Stories`} actions={all.length > 0 && create}>
      {all.length > 0 && (
        <Grid>
          {all.map((doc) => (
            <li key={doc.id}>
              <StoryCard doc={doc} onStart={() => start(doc.id)} onEdit={() => show(doc.id)} />
            </li>
          ))}
        </Grid>
      )}
      {all.length === 0 && (
        <NoDocuments icon={BookHeart} title={t`No stories yet`} action={create}>
          <Trans>
            Name something you want to live and give it a picture. Then sit with it for a few
            minutes, with music and four phrases to repeat.
          </Trans>
        </NoDocuments>
      )}
      {open === 'new' && <NewStoryDialog onClose={close} />}
      {opened && (
        <StoryDialog
          key={opened.id}
          doc={opened}
          onStart={() => start(opened.id)}
          onClose={close}
        />
      )}
      {session && running && (
        <StorySession
          story={running.data}
          startedAt={session.startedAt}
          music={music}
          onEnd={() => setSession(undefined)}
        />
      )}
    </Page>
  );
}
