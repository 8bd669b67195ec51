import { useLingui } from '@lingui/react/macro';
import { Link, useLocation } from '@tanstack/react-router';
import { Ellipsis, Leaf, ListChecks, Sun, Users } from 'lucide-react';
import { type ReactElement, useId } from 'react';
import { useComments } from '#client/data/use-comments.ts';
import { ofKind } from '#client/data/use-documents.ts';
import { useWorkspace } from '#client/data/use-workspace.ts';
import type { ReplicaState } from '#client/offline/replica.ts';
import { usePicked } from '#client/state/use-store.ts';
import { Marked } from '#client/ui/marked.tsx';
import { UnreadBadge, UnseenBadge } from '#client/widgets/sharing/unseen-badge.tsx';
import { useGiven } from '#client/widgets/sharing/use-share-queries.ts';
import { clients } from '#domain/clients/kind.ts';
import { plans } from '#domain/plans/kind.ts';
import { RenewalDot } from './renewal-dot.tsx';
import styles from './shell.module.css';
import { tabs } from './tabs.ts';

interface TabProps {
  tab: keyof typeof tabs;
  icon: ReactElement;
  /** A dot or a count on the icon's corner. */
  mark?: ReactElement;
}

function Tab({ tab, icon, mark }: TabProps): ReactElement {
  const { t } = useLingui();
  const { to, name, holds } = tabs[tab];
  const isUnder = useLocation({ select: ({ pathname }) => holds.test(pathname) });
  const markId = useId();
  return (
    <Link
      to={to}
      preload="intent"
      aria-label={t(name)}
      aria-describedby={mark && markId}
      aria-current={isUnder || undefined}
    >
      <Marked id={markId} mark={mark}>
        {icon}
      </Marked>
      {t(name)}
    </Link>
  );
}

function hasClientsIn({ documents }: ReplicaState): boolean {
  return (
    ofKind(documents, clients).some(({ deletedAt }) => deletedAt === null) ||
    ofKind(documents, plans).some(({ access }) => access?.followed)
  );
}

/** The bottom bar on a phone, and the side rail on a wide screen. */
export function Navigation(): ReactElement {
  const { t } = useLingui();
  const { state } = useWorkspace().replica;
  const hasClients = usePicked(state, hasClientsIn);
  const unread = { plans: 0, clients: 0 };
  for (const [planId, comments] of useComments()) {
    const isFollowed = state.get().documents.get(planId)?.access?.followed;
    unread[isFollowed ? 'clients' : 'plans'] += comments.unread.length;
  }
  // Read here, so that a plan knows offline who follows it and whether it can take comments.
  useGiven();
  const news = unread.plans ? (
    <UnreadBadge count={unread.plans} />
  ) : (
    <UnseenBadge entityName="salplan" />
  );
  return (
    <nav className={styles.navigation} aria-label={t`Main`}>
      <Tab tab="today" icon={<Sun />} />
      <Tab tab="plans" icon={<ListChecks />} mark={news} />
      {hasClients && (
        <Tab tab="clients" icon={<Users />} mark={<UnreadBadge count={unread.clients} />} />
      )}
      <Tab tab="calm" icon={<Leaf />} />
      <Tab tab="more" icon={<Ellipsis />} mark={<RenewalDot />} />
    </nav>
  );
}
