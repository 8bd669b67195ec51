import { createFileRoute } from '@tanstack/react-router';
import { DownloadsScreen } from '#client/features/downloads/downloads-screen.tsx';

export const Route = createFileRoute('/_user/_shell/downloads')({ component: DownloadsScreen });
