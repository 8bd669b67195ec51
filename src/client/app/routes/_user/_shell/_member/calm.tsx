import { createFileRoute } from '@tanstack/react-router';
import { CalmScreen } from '#client/app/layout/calm-screen.tsx';

export const Route = createFileRoute('/_user/_shell/_member/calm')({
  component: CalmScreen,
});
