import { createFileRoute } from '@tanstack/react-router';
import { FrequencyScreen } from '#client/features/listening/frequency/frequency-screen.tsx';

export const Route = createFileRoute('/_user/_shell/_member/content/frequency/')({
  component: FrequencyScreen,
});
