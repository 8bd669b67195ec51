import { createFileRoute } from '@tanstack/react-router';
import { AutologinScreen } from '#client/features/accounts/autologin-screen.tsx';

export const Route = createFileRoute('/autologin')({ component: AutologinScreen });
