import { createFileRoute } from '@tanstack/react-router';
import * as v from 'valibot';
import { JournalScreen } from '#client/features/today/journal/journal-screen.tsx';
import { requiredDate } from '#domain/fields.ts';

export const Route = createFileRoute('/_user/_shell/_member/journal')({
  validateSearch: v.object({ day: v.fallback(v.optional(requiredDate), undefined) }),
  component: JournalScreen,
});
