import { createFileRoute } from '@tanstack/react-router';
import { FiguresScreen } from '#client/features/communication/healing/figures-screen.tsx';

export const Route = createFileRoute(
  '/_user/_shell/_member/content/communication/healingguide/symptoms/',
)({
  component: FiguresScreen,
});
