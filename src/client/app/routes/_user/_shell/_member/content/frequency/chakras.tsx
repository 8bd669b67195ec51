import { createFileRoute } from '@tanstack/react-router';
import { ChakrasScreen } from '#client/features/listening/frequency/chakras-screen.tsx';

export const Route = createFileRoute('/_user/_shell/_member/content/frequency/chakras')({
  component: ChakrasScreen,
});
