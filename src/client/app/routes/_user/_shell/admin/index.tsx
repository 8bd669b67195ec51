import { createFileRoute } from '@tanstack/react-router';
import { OverviewScreen } from '#client/features/admin/overview/overview-screen.tsx';

export const Route = createFileRoute('/_user/_shell/admin/')({ component: OverviewScreen });
