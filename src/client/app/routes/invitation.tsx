import { createFileRoute } from '@tanstack/react-router';
import { InvitationScreen } from '#client/features/accounts/invitation-screen.tsx';

export const Route = createFileRoute('/invitation')({
  component: InvitationScreen,
});
