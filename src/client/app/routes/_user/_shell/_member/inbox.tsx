import { createFileRoute } from '@tanstack/react-router';
import { InboxScreen } from '#client/features/today/inbox/inbox-screen.tsx';

export const Route = createFileRoute('/_user/_shell/_member/inbox')({
  component: InboxScreen,
});
