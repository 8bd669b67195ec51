import { createFileRoute } from '@tanstack/react-router';
import { RosterScreen } from '#client/features/clients/roster-screen.tsx';

export const Route = createFileRoute('/_user/_shell/_member/clients/')({
  component: RosterScreen,
});
