import { useLingui } from '@lingui/react/macro';
import { Link, useLocation } from '@tanstack/react-router';
import { Ellipsis, Leaf, ListChecks, Sun } from 'lucide-react';
import { type ReactElement, useId } from 'react';
import { Marked } from '#client/ui/marked.tsx';
import { UnseenBadge } from '#client/widgets/sharing/unseen-badge.tsx';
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

/** The bottom bar on a phone, and the side rail on a wide screen. */
export function Navigation(): ReactElement {
  const { t } = useLingui();
  return (
    <nav className={styles.navigation} aria-label={t`Main`}>
      <Tab tab="today" icon={<Sun />} />
      <Tab tab="plans" icon={<ListChecks />} mark={<UnseenBadge entityName="salplan" />} />
      <Tab tab="calm" icon={<Leaf />} />
      <Tab tab="more" icon={<Ellipsis />} mark={<RenewalDot />} />
    </nav>
  );
}
