import { createFileRoute } from '@tanstack/react-router';
import { NineGamutScreen } from '#client/features/communication/therapy/chart-screens.tsx';

export const Route = createFileRoute('/_user/_shell/_member/content/communication/healingguide/9g')(
  {
    component: NineGamutScreen,
  },
);
