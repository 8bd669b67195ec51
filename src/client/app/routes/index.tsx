import { createFileRoute, redirect } from '@tanstack/react-router';
import { session } from '#client/data/session.ts';

export const Route = createFileRoute('/')({
  beforeLoad: () => redirect({ to: session.get().workspace ? '/portal' : '/login', replace: true }),
});
