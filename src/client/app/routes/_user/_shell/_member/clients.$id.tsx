import { createFileRoute } from '@tanstack/react-router';
import { ClientScreen } from '#client/features/clients/page/client-screen.tsx';

export const Route = createFileRoute('/_user/_shell/_member/clients/$id')({
  component: ClientScreen,
});
