import { createFileRoute } from '@tanstack/react-router';
import { CodesScreen } from '#client/features/admin/codes/codes-screen.tsx';

export const Route = createFileRoute('/_user/_shell/admin/codes')({ component: CodesScreen });
