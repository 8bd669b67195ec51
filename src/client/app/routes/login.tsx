import { createFileRoute } from '@tanstack/react-router';
import { LoginScreen } from '#client/features/accounts/login-screen.tsx';

export const Route = createFileRoute('/login')({ component: LoginScreen });
