import { createFileRoute } from '@tanstack/react-router';
import { CommunicationScreen } from '#client/features/communication/communication-screen.tsx';

export const Route = createFileRoute('/_user/_shell/_member/content/communication/')({
  component: CommunicationScreen,
});
