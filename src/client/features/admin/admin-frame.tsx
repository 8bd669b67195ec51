import { Trans, useLingui } from '@lingui/react/macro';
import { Link, Outlet } from '@tanstack/react-router';
import type { ReactElement } from 'react';
import { useMe } from '#client/data/use-me.ts';
import { Redirect } from '#client/ui/redirect.tsx';
import styles from './admin.module.css';

/** The frame of the Admin's screens. It only hides them: the server decides who may call what. */
export function AdminFrame(): ReactElement {
  const { t } = useLingui();
  if (!useMe().isAdmin) return <Redirect to="/portal" />;
  return (
    <>
      <nav aria-label={t`Admin`} className={styles.sections}>
        <Link to="/admin/orders">
          <Trans>Orders</Trans>
        </Link>
        <Link to="/admin/settings">
          <Trans>Site settings</Trans>
        </Link>
      </nav>
      <Outlet />
    </>
  );
}
