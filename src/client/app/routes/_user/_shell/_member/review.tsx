import { createFileRoute } from '@tanstack/react-router';
import * as v from 'valibot';
import { ReviewScreen } from '#client/features/today/review/review-screen.tsx';
import { requiredDate } from '#domain/fields.ts';

export const Route = createFileRoute('/_user/_shell/_member/review')({
  validateSearch: v.object({ week: v.fallback(v.optional(requiredDate), undefined) }),
  component: ReviewScreen,
});
