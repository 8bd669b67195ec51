import { Trans, useLingui } from '@lingui/react/macro';
import { BookHeart, Plus } from 'lucide-react';
import type { ReactElement } from 'react';
import * as v from 'valibot';
import { useDocuments, useFirstSyncPending } from '#client/data/use-documents.ts';
import { useDraft } from '#client/data/use-draft.ts';
import { useOpened } from '#client/data/use-opened.ts';
import { Button } from '#client/ui/button.tsx';
import { EmptyState } from '#client/ui/empty-state.tsx';
import { Grid } from '#client/ui/layout.tsx';
import { Page } from '#client/ui/page.tsx';
import { Spinner } from '#client/ui/progress.tsx';
import { stories } from '#domain/affirmation/stories/kind.ts';
import { useMusic } from '../possibility/use-music.ts';
import { NewStoryDialog } from './new-story-dialog.tsx';
import { StoryCard } from './story-card.tsx';
import { StoryDialog } from './story-dialog.tsx';
import { StorySession } from './story-session.tsx';

const storedRun = v.object({ id: v.string(), startedAt: v.number() });

export function StoriesScreen(): ReactElement {
  const { t } = useLingui();
  const all = useDocuments(stories);
  const pending = useFirstSyncPending();
  const music = useMusic('story');
  const { open, show, close } = useOpened();
  const [run, setRun] = useDraft('story-run', storedRun);
  const opened = all.find(({ id }) => id === open);
  const running = all.find(({ id }) => id === run?.id);

  function start(id: string): void {
    close();
    setRun({ id, startedAt: Date.now() });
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
      {all.length === 0 && pending && <Spinner />}
      {all.length === 0 && !pending && (
        <EmptyState icon={BookHeart} title={t`No stories yet`} action={create}>
          <Trans>
            Name something you want to live and give it a picture. Then sit with it for a few
            minutes, with music and four phrases to repeat.
          </Trans>
        </EmptyState>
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
      {run && running && (
        <StorySession
          story={running.data}
          startedAt={run.startedAt}
          music={music}
          onEnd={() => setRun(undefined)}
        />
      )}
    </Page>
  );
}
