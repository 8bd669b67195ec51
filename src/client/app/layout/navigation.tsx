import { Trans, useLingui } from '@lingui/react/macro';
import { Link, useLocation } from '@tanstack/react-router';
import { Ellipsis, Headphones, House, ListChecks } from 'lucide-react';
import { type ReactElement, useId } from 'react';
import { Marked } from '#client/ui/marked.tsx';
import { UnseenBadge } from '#client/widgets/sharing/unseen-badge.tsx';
import { RenewalDot } from './renewal-dot.tsx';
import styles from './shell.module.css';

const listening = /^\/(content\/(frequency|sal-magic|gate|playlists)|downloads)/;
const more = /^\/(settings|sync|trash|admin|data|flight|content\/(train|learn|description))/;

/** The bottom bar on a phone, and the side rail on a wide screen. */
export function Navigation(): ReactElement {
  const { t } = useLingui();
  const { pathname } = useLocation();
  const [unseenId, dotId] = [useId(), useId()];
  const currentOn = (screens: RegExp) =>
    screens.test(pathname) ? ({ 'aria-current': 'true' } as const) : {};
  return (
    <nav className={styles.navigation} aria-label={t`Main`}>
      <Link to="/portal">
        <House /> <Trans>Home</Trans>
      </Link>
      <Link to="/content/preparation/salplan" aria-label={t`Plans`} aria-describedby={unseenId}>
        <Marked id={unseenId} mark={<UnseenBadge entityName="salplan" />}>
          <ListChecks />
        </Marked>
        <Trans>Plans</Trans>
      </Link>
      <Link to="/content/frequency" {...currentOn(listening)}>
        <Headphones /> <Trans>Listen</Trans>
      </Link>
      <Link to="/more" aria-label={t`More`} aria-describedby={dotId} {...currentOn(more)}>
        <Marked id={dotId} mark={<RenewalDot />}>
          <Ellipsis />
        </Marked>
        <Trans>More</Trans>
      </Link>
    </nav>
  );
}
