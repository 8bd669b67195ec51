import { createFileRoute } from '@tanstack/react-router';
import { PlanScreen } from '#client/features/plans/plan-screen.tsx';
import { readFilter } from '#domain/plans/filter.ts';

export const Route = createFileRoute('/_user/_shell/_member/content/preparation/salplan/$id')({
  validateSearch: readFilter,
  component: PlanScreen,
});
