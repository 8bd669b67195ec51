import { createFileRoute } from '@tanstack/react-router';
import { SolfeggioScreen } from '#client/features/listening/frequency/solfeggio-screen.tsx';

export const Route = createFileRoute('/_user/_shell/_member/content/frequency/solfeggio')({
  component: SolfeggioScreen,
});
