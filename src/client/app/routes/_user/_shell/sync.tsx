import { createFileRoute } from '@tanstack/react-router';
import { SyncScreen } from '#client/features/sync/sync-screen.tsx';

export const Route = createFileRoute('/_user/_shell/sync')({ component: SyncScreen });
