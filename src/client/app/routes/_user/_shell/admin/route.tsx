import { createFileRoute } from '@tanstack/react-router';
import { AdminFrame } from '#client/features/admin/admin-frame.tsx';

export const Route = createFileRoute('/_user/_shell/admin')({ component: AdminFrame });
