import { createFileRoute } from '@tanstack/react-router';
import { ReviewScreen } from '#client/features/today/review/review-screen.tsx';

export const Route = createFileRoute('/_user/_shell/_member/review')({ component: ReviewScreen });
