import { createFileRoute } from '@tanstack/react-router';
import * as v from 'valibot';
import { UpcomingScreen } from '#client/features/today/upcoming/upcoming-screen.tsx';
import { requiredDate } from '#domain/fields.ts';

export const Route = createFileRoute('/_user/_shell/_member/upcoming')({
  validateSearch: v.object({
    view: v.fallback(v.optional(v.picklist(['week', 'month'])), undefined),
    day: v.fallback(v.optional(requiredDate), undefined),
  }),
  component: UpcomingScreen,
});
