import { createFileRoute } from '@tanstack/react-router';
import { ActionScreen } from '#client/features/plans/log/action-screen.tsx';

export const Route = createFileRoute(
  '/_user/_shell/_member/content/preparation/salplan/$id_/action/$actionId',
)({
  component: ActionScreen,
});
