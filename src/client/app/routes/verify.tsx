import { createFileRoute } from '@tanstack/react-router';
import { VerifyScreen } from '#client/features/accounts/verify-screen.tsx';

export const Route = createFileRoute('/verify')({ component: VerifyScreen });
