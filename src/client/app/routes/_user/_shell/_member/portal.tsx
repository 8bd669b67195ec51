import { createFileRoute } from '@tanstack/react-router';
import { PortalScreen } from '#client/features/portal/portal-screen.tsx';

export const Route = createFileRoute('/_user/_shell/_member/portal')({ component: PortalScreen });
