import { createFileRoute } from '@tanstack/react-router';
import { SleepScreen } from '#client/features/listening/sleep/sleep-screen.tsx';

export const Route = createFileRoute('/_user/_shell/_member/sleep')({
  component: SleepScreen,
});
