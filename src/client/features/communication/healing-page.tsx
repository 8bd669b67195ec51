import type { ComponentProps, ReactElement } from 'react';
import { Page } from '#client/ui/page.tsx';
import { CareNote } from './care-note.tsx';

export function HealingPage({ children, ...page }: ComponentProps<typeof Page>): ReactElement {
  return (
    <Page programme="affirmation" {...page}>
      {children}
      <CareNote />
    </Page>
  );
}
