import { createFileRoute } from '@tanstack/react-router';
import { MoreScreen } from '#client/features/more/more-screen.tsx';

export const Route = createFileRoute('/_user/_shell/more')({ component: MoreScreen });
