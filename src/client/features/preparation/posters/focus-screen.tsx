import { useLingui } from '@lingui/react/macro';
import { useNavigate, useSearch } from '@tanstack/react-router';
import type { ReactElement } from 'react';
import { Page } from '#client/ui/page.tsx';
import { Tabs } from '#client/ui/tabs.tsx';
import { useMediaQuery } from '#client/ui/use-media-query.ts';
import { UnseenBadge } from '#client/widgets/sharing/unseen-badge.tsx';
import { FilmList } from '../films/film-list.tsx';
import { OpenFilm } from '../films/film-player.tsx';
import styles from './focus.module.css';
import { PosterList } from './poster-list.tsx';

export function FocusScreen(): ReactElement {
  const { t } = useLingui();
  const narrow = useMediaQuery('(max-width: 59em)');
  const navigate = useNavigate();
  const { open, tab } = useSearch({ from: '/_user/_shell/_member/content/preparation/focus/' });
  const go = (search: { tab?: 'films'; open?: string }): void =>
    void navigate({ to: '/content/preparation/focus', search, replace: true, resetScroll: false });
  const shown = (tab ?? open) ? 'films' : 'posters';
  const lists = {
    posters: <PosterList />,
    films: <FilmList onOpen={(id) => go({ open: id })} />,
  };
  return (
    <Page
      programme="preparation"
      title={t`Focus`}
      intro={t`Keep your goals in sight: on a wall, on your phone, or as a film with music.`}
    >
      {narrow ? (
        <Tabs
          label={t`Focus`}
          value={shown}
          tabs={[
            { value: 'posters', label: t`Focus poster`, mark: <UnseenBadge entityName="poster" /> },
            { value: 'films', label: t`Focus film`, mark: <UnseenBadge entityName="film" /> },
          ]}
          onChange={(value) => go(value === 'films' ? { tab: value } : {})}
        >
          {lists[shown]}
        </Tabs>
      ) : (
        <div className={styles.sideBySide}>
          {lists.posters}
          {lists.films}
        </div>
      )}
      {open && <OpenFilm id={open} onClose={() => go({ tab: 'films' })} />}
    </Page>
  );
}
