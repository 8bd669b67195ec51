import { createFileRoute } from '@tanstack/react-router';
import { WavesScreen } from '#client/features/listening/frequency/waves-screen.tsx';

export const Route = createFileRoute('/_user/_shell/_member/content/frequency/waves/')({
  component: WavesScreen,
});
