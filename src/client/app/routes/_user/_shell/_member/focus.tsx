import { createFileRoute } from '@tanstack/react-router';
import * as v from 'valibot';
import { FocusScreen } from '#client/features/listening/focus/focus-screen.tsx';

export const Route = createFileRoute('/_user/_shell/_member/focus')({
  validateSearch: v.object({ action: v.fallback(v.optional(v.string()), undefined) }),
  component: FocusScreen,
});
