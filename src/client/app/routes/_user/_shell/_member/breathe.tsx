import { createFileRoute } from '@tanstack/react-router';
import { BreathingScreen } from '#client/features/listening/breathing/breathing-screen.tsx';

export const Route = createFileRoute('/_user/_shell/_member/breathe')({
  component: BreathingScreen,
});
