import { createFileRoute } from '@tanstack/react-router';
import * as v from 'valibot';
import { SubscriptionScreen } from '#client/features/billing/subscription-screen.tsx';

export const Route = createFileRoute('/_user/subscription')({
  validateSearch: v.object({ renew: v.fallback(v.optional(v.boolean()), undefined) }),
  component: SubscriptionScreen,
});
