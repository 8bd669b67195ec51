import { createFileRoute } from '@tanstack/react-router';
import { SubscriptionScreen } from '#client/features/accounts/subscription-screen.tsx';

export const Route = createFileRoute('/_user/subscription')({ component: SubscriptionScreen });
