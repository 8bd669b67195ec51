import { createFileRoute } from '@tanstack/react-router';
import { DownloadsScreen } from '#client/features/listening/downloads/downloads-screen.tsx';

export const Route = createFileRoute('/_user/_shell/downloads')({ component: DownloadsScreen });
