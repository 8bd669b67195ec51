import { createFileRoute } from '@tanstack/react-router';
import { PlanScreen } from '#client/features/plans/plan-screen.tsx';

export const Route = createFileRoute('/_user/_shell/_member/content/preparation/salplan/$id')({
  component: PlanScreen,
});
