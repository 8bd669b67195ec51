import { createFileRoute } from '@tanstack/react-router';
import { PossibilityScreen } from '#client/features/affirmation/possibility/possibility-screen.tsx';

export const Route = createFileRoute(
  '/_user/_shell/_member/content/affirmation/createpossibility/',
)({
  component: PossibilityScreen,
});
