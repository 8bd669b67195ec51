import { createFileRoute } from '@tanstack/react-router';
import { RegisterScreen } from '#client/features/accounts/register-screen.tsx';

export const Route = createFileRoute('/register')({ component: RegisterScreen });
