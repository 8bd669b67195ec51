import { createFileRoute } from '@tanstack/react-router';
import { PosterScreen } from '#client/features/preparation/posters/poster-screen.tsx';

export const Route = createFileRoute('/_user/_shell/_member/content/preparation/focus/$id')({
  component: PosterScreen,
});
