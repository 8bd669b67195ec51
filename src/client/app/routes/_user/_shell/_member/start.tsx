import { createFileRoute } from '@tanstack/react-router';
import { StartScreen } from '#client/features/today/first-run/start-screen.tsx';

export const Route = createFileRoute('/_user/_shell/_member/start')({
  component: StartScreen,
});
