import { createFileRoute } from '@tanstack/react-router';
import * as v from 'valibot';
import { PortalScreen } from '#client/features/today/portal/portal-screen.tsx';

export const Route = createFileRoute('/_user/_shell/_member/portal')({
  validateSearch: v.object({ add: v.fallback(v.optional(v.literal(true)), undefined) }),
  component: PortalScreen,
});
