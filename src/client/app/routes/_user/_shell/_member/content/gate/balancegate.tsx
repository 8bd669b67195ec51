import { createFileRoute } from '@tanstack/react-router';
import { BalanceGateScreen } from '#client/features/listening/gates/gate-screen.tsx';

export const Route = createFileRoute('/_user/_shell/_member/content/gate/balancegate')({
  component: BalanceGateScreen,
});
