import { createFileRoute } from '@tanstack/react-router';
import { TermsScreen } from '#client/features/site/terms-screen.tsx';

export const Route = createFileRoute('/_user/_shell/content/t&c')({
  staticData: { isPublic: true },
  component: TermsScreen,
});
