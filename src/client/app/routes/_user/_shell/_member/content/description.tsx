import { createFileRoute } from '@tanstack/react-router';
import { DescriptionScreen } from '#client/features/catalogue/description-screen.tsx';

export const Route = createFileRoute('/_user/_shell/_member/content/description')({
  component: DescriptionScreen,
});
