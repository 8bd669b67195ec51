import { createFileRoute } from '@tanstack/react-router';
import { SettingsScreen } from '#client/features/admin/settings-screen.tsx';

export const Route = createFileRoute('/_user/_shell/admin/settings')({ component: SettingsScreen });
