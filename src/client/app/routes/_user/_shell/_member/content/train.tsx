import { createFileRoute } from '@tanstack/react-router';
import { openedSearch } from '#client/data/use-opened.ts';
import { TrainingScreen } from '#client/features/catalogue/training-screen.tsx';

export const Route = createFileRoute('/_user/_shell/_member/content/train')({
  validateSearch: openedSearch,
  component: TrainingScreen,
});
