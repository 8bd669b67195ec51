import { createFileRoute, redirect } from '@tanstack/react-router';
import { session } from '#client/data/session.ts';
import { StartScreen } from '#client/features/site/start-screen.tsx';

export const Route = createFileRoute('/')({
  beforeLoad: () => session.get().workspace && redirect({ to: '/portal', replace: true }),
  component: StartScreen,
});
