import { createFileRoute } from '@tanstack/react-router';
import { ProfileScreen } from '#client/features/accounts/profile/profile-screen.tsx';

export const Route = createFileRoute('/_user/_shell/_member/settings')({
  component: ProfileScreen,
});
