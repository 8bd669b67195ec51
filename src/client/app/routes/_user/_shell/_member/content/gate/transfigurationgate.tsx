import { createFileRoute } from '@tanstack/react-router';
import { ManifestationGateScreen } from '#client/features/listening/gates/gate-screen.tsx';

export const Route = createFileRoute('/_user/_shell/_member/content/gate/transfigurationgate')({
  component: ManifestationGateScreen,
});
