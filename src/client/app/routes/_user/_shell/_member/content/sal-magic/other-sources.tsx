import { createFileRoute } from '@tanstack/react-router';
import { OtherSourcesScreen } from '#client/features/listening/pure-tones/sounds-screen.tsx';

export const Route = createFileRoute('/_user/_shell/_member/content/sal-magic/other-sources')({
  component: OtherSourcesScreen,
});
