import { createFileRoute } from '@tanstack/react-router';
import { LearningScreen } from '#client/features/catalogue/learning-screen.tsx';

export const Route = createFileRoute('/_user/_shell/_member/content/learn')({
  component: LearningScreen,
});
