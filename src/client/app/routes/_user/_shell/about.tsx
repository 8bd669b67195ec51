import { createFileRoute } from '@tanstack/react-router';
import { AboutScreen } from '#client/features/site/about-screen.tsx';

export const Route = createFileRoute('/_user/_shell/about')({
  staticData: { isPublic: true },
  component: AboutScreen,
});
