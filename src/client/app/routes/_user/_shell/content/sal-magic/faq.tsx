import { createFileRoute } from '@tanstack/react-router';
import { SoundFaqScreen } from '#client/features/site/faq-screen.tsx';

export const Route = createFileRoute('/_user/_shell/content/sal-magic/faq')({
  staticData: { isPublic: true },
  component: SoundFaqScreen,
});
