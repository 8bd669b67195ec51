import { createFileRoute } from '@tanstack/react-router';
import { LogoutScreen } from '#client/features/accounts/logout-screen.tsx';

export const Route = createFileRoute('/_user/logout')({ component: LogoutScreen });
