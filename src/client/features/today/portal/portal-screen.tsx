import { Trans, useLingui } from '@lingui/react/macro';
import { useNavigate, useSearch } from '@tanstack/react-router';
import {
  CalendarDays,
  ChartColumn,
  Inbox,
  NotebookPen,
  SlidersHorizontal,
  Sprout,
} from 'lucide-react';
import { memo, type ReactElement, useState } from 'react';
import { useDocuments, useFirstSyncPending, useBuiltIn } from '#client/data/use-documents.ts';
import { useToday } from '#client/data/use-now.ts';
import { useIsWhole } from '#client/data/use-workspace.ts';
import { formatDay } from '#client/i18n/format-date.ts';
import { useLocale } from '#client/i18n/use-locale.ts';
import { ButtonLink } from '#client/ui/button.tsx';
import { Hint } from '#client/ui/layout.tsx';
import { Menu } from '#client/ui/menu.tsx';
import { useDocumentTitle } from '#client/ui/page.tsx';
import { Spinner } from '#client/ui/progress.tsx';
import { roomAt, useSteps } from '#client/ui/use-steps.ts';
import { useCalmTiles } from '#client/widgets/listening/use-calm-tiles.ts';
import { InstallCard } from '#client/widgets/site/install/install-card.tsx';
import { preferences } from '#domain/accounts/preferences/kind.ts';
import type { CalendarDate } from '#domain/calendar-date.ts';
import { isBuiltIn } from '#domain/documents/kind.ts';
import { plans } from '#domain/plans/kind.ts';
import { CalmLinks } from '../cards/calm-links.tsx';
import { IntentionCard } from '../cards/intention-card.tsx';
import { JournalCard } from '../cards/journal-card.tsx';
import { ListeningCard } from '../cards/listening-card.tsx';
import { MagicGoalsCard } from '../cards/magic-goals-card.tsx';
import { MissionCard } from '../cards/mission-card.tsx';
import { PathCard } from '../cards/path-card.tsx';
import { PrioritiesCard } from '../cards/priorities-card.tsx';
import { Welcome } from '../first-run/welcome.tsx';
import { QuickAddButton, QuickAddDialog } from '../quick-add/quick-add-dialog.tsx';
import { DayLists } from './day-lists.tsx';
import { Menus } from './menus.tsx';
import { PlansDialog } from './plans-dialog.tsx';
import styles from './portal-screen.module.css';
import { Readiness } from './readiness.tsx';

const none: ReadonlySet<string> = new Set();

/** The steps in which it is drawn. Before `ALL_ROWS`, each adds a screenful of rows. */
const [ALL_ROWS, CARDS, MENUS] = [3, 4, 5];
const ROW_PX = 68;

const Cards = memo(function Cards(props: { today: CalendarDate; isNew: boolean }): ReactElement {
  const { today, isNew } = props;
  return (
    <>
      <PrioritiesCard />
      {!isNew && <PathCard />}
      <IntentionCard />
      <MissionCard today={today} />
      <MagicGoalsCard />
      <ListeningCard />
      {!isNew && <JournalCard />}
    </>
  );
});

export function PortalScreen(): ReactElement {
  const { t } = useLingui();
  const today = useToday();
  const locale = useLocale();
  const navigate = useNavigate();
  const all = useDocuments(plans);
  const { started } = useBuiltIn(preferences).data;
  const isWaiting = useFirstSyncPending() && all.length === 0;
  const isNew = all.length === 0 && !started;
  const hasPlans = all.some((plan) => !isBuiltIn(plan));
  // The home screen's shortcut opens Quick add by the address.
  const { add } = useSearch({ from: '/_user/_shell/_member/portal' });
  const [dialog, setDialog] = useState<'add' | 'plans' | undefined>(add && 'add');
  const [added, setAdded] = useState({ today, ids: none });
  const addedToday = added.today === today ? added.ids : none;
  const step = useSteps(MENUS, useIsWhole());
  const room = step < ALL_ROWS ? roomAt(step, ROW_PX) : Infinity;
  useDocumentTitle(t`Today`);

  function close(): void {
    setDialog(undefined);
    if (add) void navigate({ to: '/portal', replace: true });
  }
  const items = [
    { label: t`Inbox`, icon: Inbox, run: () => void navigate({ to: '/inbox' }) },
    { label: t`Journal`, icon: NotebookPen, run: () => void navigate({ to: '/journal' }) },
    { label: t`Review`, icon: ChartColumn, run: () => void navigate({ to: '/review' }) },
    { label: t`Starter goals`, icon: Sprout, run: () => void navigate({ to: '/start' }) },
    // On a phone their card is below the day's lists.
    ...useCalmTiles().map(({ label, icon, to }) => ({
      label,
      icon,
      run: () => void navigate({ to }),
    })),
    hasPlans && {
      label: t`Plans in Today`,
      icon: SlidersHorizontal,
      run: () => setDialog('plans'),
    },
  ];
  return (
    <div className={styles.portal}>
      <div>
        <div className={styles.head}>
          <h1>{t`Today`}</h1>
          <ButtonLink to="/upcoming" variant="quiet" icon={CalendarDays}>
            <Trans>Upcoming</Trans>
          </ButtonLink>
          <Menu label={t`More for Today`} items={items} />
          <QuickAddButton onClick={() => setDialog('add')} />
        </div>
        <Hint>{formatDay(today, locale)}</Hint>
        <div className={styles.day}>
          {isWaiting && <Spinner />}
          {!isWaiting && (isNew ? <Welcome /> : <DayLists added={addedToday} room={room} />)}
          <div className={styles.aside}>
            <CalmLinks />
            {step >= CARDS && <Cards {...{ today, isNew }} />}
          </div>
        </div>
        {step >= CARDS && <Readiness />}
      </div>
      {step >= MENUS && <Menus />}
      {step >= MENUS && <InstallCard />}
      {dialog === 'add' && (
        <QuickAddDialog
          date={today}
          onAdded={(ids) => setAdded({ today, ids: new Set([...ids, ...addedToday]) })}
          onClose={close}
        />
      )}
      {dialog === 'plans' && <PlansDialog onClose={close} />}
    </div>
  );
}
