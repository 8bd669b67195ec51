import { Link } from '@tanstack/react-router';
import type { ReactElement, ReactNode } from 'react';

interface ActionLinkProps {
  planId: string;
  actionId: string;
  className?: string;
  children: ReactNode;
}

/** To the page of a habit or a measured action. */
export function ActionLink({ planId, actionId, ...link }: ActionLinkProps): ReactElement {
  return (
    <Link
      to="/content/preparation/salplan/$id/action/$actionId"
      params={{ id: planId, actionId }}
      {...link}
    />
  );
}
