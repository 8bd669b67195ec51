import { createFileRoute } from '@tanstack/react-router';
import { OwnDataScreen } from '#client/features/accounts/own-data/own-data-screen.tsx';

export const Route = createFileRoute('/_user/_shell/data')({ component: OwnDataScreen });
