import { createFileRoute } from '@tanstack/react-router';
import { ForgetScreen } from '#client/features/accounts/forget-screen.tsx';

export const Route = createFileRoute('/forget/')({ component: ForgetScreen });
