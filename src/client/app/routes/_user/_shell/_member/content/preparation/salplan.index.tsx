import { createFileRoute } from '@tanstack/react-router';
import { PlansScreen } from '#client/features/plans/list/plans-screen.tsx';

export const Route = createFileRoute('/_user/_shell/_member/content/preparation/salplan/')({
  component: PlansScreen,
});
