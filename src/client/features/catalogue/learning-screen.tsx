import { Trans, useLingui } from '@lingui/react/macro';
import { BookOpen, Clapperboard, ExternalLink, Headphones, Play } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { useCatalogue } from '#client/data/use-catalogue.ts';
import { useLocale } from '#client/i18n/use-locale.ts';
import { IconButton } from '#client/ui/button.tsx';
import { CardTable, type Column } from '#client/ui/card-table.tsx';
import { EmptyState } from '#client/ui/empty-state.tsx';
import { Badge } from '#client/ui/notice.tsx';
import { Page } from '#client/ui/page.tsx';
import { NoMatches, SearchBox } from '#client/widgets/catalogue/search-box.tsx';
import { useVideo } from '#client/widgets/catalogue/video/use-video.ts';
import { CatalogueGate } from '#client/widgets/listening/catalogue-gate.tsx';
import { embedOf } from '#domain/catalogue/embeds.ts';
import { linesOf } from '#domain/catalogue/learning/guided.ts';
import { type Entry, learningList } from '#domain/catalogue/learning/shelves.ts';
import { isOwnMedia } from '#domain/catalogue/media.ts';
import { GuidedLessonButton } from './guided-lesson.tsx';
import styles from './library.module.css';

/** What the app's player can play opens in it. Any other address opens beside the app. */
function LessonLink({ item, recording: { url, captionsUrl } }: Entry<'learning'>): ReactElement {
  const { t } = useLingui();
  const { open } = useVideo();
  const locale = useLocale();
  const title = item.name[locale];
  if (linesOf(item, locale).length) return <GuidedLessonButton item={item} />;
  if (!isOwnMedia(url) && !embedOf(url)) {
    return (
      <a
        href={url}
        target="_blank"
        rel="noreferrer"
        aria-label={t`Open ${title}`}
        className={styles.outside}
      >
        <ExternalLink />
      </a>
    );
  }
  return (
    <IconButton
      icon={Play}
      label={t`Play ${title}`}
      variant="secondary"
      aria-haspopup="dialog"
      onClick={() => open({ url, captionsUrl, title, imageUrl: item.imageUrl })}
    />
  );
}

export function LearningScreen(): ReactElement {
  const { t } = useLingui();
  const locale = useLocale();
  const [query, setQuery] = useState('');
  const found = learningList(useCatalogue(), locale, query);
  const searching = query.trim() !== '';
  const columns: Column<Entry<'learning'>>[] = [
    { heading: t`Title`, card: 'title', cell: ({ item }) => item.name[locale] },
    { heading: t`Description`, card: 'line', cell: ({ item }) => item.description[locale] },
    { heading: t`Domain`, cell: ({ item }) => item.speciality[locale] },
    {
      heading: t`Type`,
      cell: ({ recording: { type } }) => (
        <Badge>
          {type === 'audio' ? <Headphones /> : <Clapperboard />}
          {type === 'audio' ? t`Audio` : t`Video`}
        </Badge>
      ),
    },
    { heading: t`Link`, card: 'corner', cell: (entry) => <LessonLink {...entry} /> },
  ];
  return (
    <Page title={t`Learning`} intro={t`Short lessons and exercises, to watch or to listen to.`}>
      <CatalogueGate>
        <SearchBox label={t`Search the lessons`} query={query} onChange={setQuery} />
        {found.length > 0 && (
          <CardTable
            label={t`Lessons`}
            columns={columns}
            rows={found}
            keyOf={({ item }) => item.id}
          />
        )}
        {found.length === 0 && searching && (
          <NoMatches title={t`No lesson matches`} query={query} onChange={setQuery} />
        )}
        {found.length === 0 && !searching && (
          <EmptyState icon={BookOpen} title={t`No lessons yet`}>
            <Trans>They appear here as they are added to the catalogue.</Trans>
          </EmptyState>
        )}
      </CatalogueGate>
    </Page>
  );
}
