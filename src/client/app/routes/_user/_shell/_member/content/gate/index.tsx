import { createFileRoute } from '@tanstack/react-router';
import { GatesScreen } from '#client/features/listening/gates/gates-screen.tsx';

export const Route = createFileRoute('/_user/_shell/_member/content/gate/')({
  component: GatesScreen,
});
