import { createFileRoute } from '@tanstack/react-router';
import { WaveScreen } from '#client/features/listening/frequency/wave-screen.tsx';

export const Route = createFileRoute(
  '/_user/_shell/_member/content/frequency/waves/category/$categoryId/wave/$id',
)({
  component: WaveScreen,
});
