import { createFileRoute } from '@tanstack/react-router';
import { ResetScreen } from '#client/features/accounts/reset-screen.tsx';

export const Route = createFileRoute('/forget/reset')({ component: ResetScreen });
