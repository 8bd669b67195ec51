import { createFileRoute } from '@tanstack/react-router';
import { GuideScreen } from '#client/features/communication/healing/guide-screen.tsx';

export const Route = createFileRoute('/_user/_shell/_member/content/communication/healingguide/')({
  component: GuideScreen,
});
