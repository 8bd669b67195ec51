import { Outlet } from '@tanstack/react-router';
import type { ReactElement } from 'react';
import { usePageCounts } from '#client/data/use-page-counts.ts';

function PageCounts(): null {
  usePageCounts();
  return null;
}

export function Root(): ReactElement {
  return (
    <>
      <PageCounts />
      <Outlet />
    </>
  );
}
