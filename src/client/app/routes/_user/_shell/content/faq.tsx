import { createFileRoute } from '@tanstack/react-router';
import { FaqScreen } from '#client/features/site/faq-screen.tsx';

export const Route = createFileRoute('/_user/_shell/content/faq')({
  staticData: { isPublic: true },
  component: FaqScreen,
});
