import { useLingui } from '@lingui/react/macro';
import { Link, Outlet } from '@tanstack/react-router';
import type { ReactElement } from 'react';
import { useMe } from '#client/data/use-me.ts';
import { Redirect } from '#client/ui/redirect.tsx';
import styles from './admin.module.css';

/** The frame of the Admin's screens. It only hides them: the server decides who may call what. */
export function AdminFrame(): ReactElement {
  const { t } = useLingui();
  if (!useMe().isAdmin) return <Redirect to="/portal" />;
  const sections = [
    ['/admin', t`Overview`],
    ['/admin/orders', t`Orders`],
    ['/admin/customers', t`Customers`],
    ['/admin/catalogue', t`Catalogue`],
    ['/admin/feedback', t({ message: 'Feedback', context: 'admin' })],
    ['/admin/quotations', t`Prices`],
    ['/admin/codes', t`Codes`],
    ['/admin/settings', t`Site settings`],
    ['/admin/log', t`Log`],
  ] as const;
  return (
    <>
      <nav aria-label={t`Admin`} className={styles.sections}>
        {sections.map(([to, label]) => (
          <Link key={to} to={to} activeOptions={{ exact: to === '/admin' }}>
            {label}
          </Link>
        ))}
      </nav>
      <Outlet />
    </>
  );
}
