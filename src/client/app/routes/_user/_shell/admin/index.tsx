import { createFileRoute, redirect } from '@tanstack/react-router';

export const Route = createFileRoute('/_user/_shell/admin/')({
  beforeLoad: () => redirect({ to: '/admin/orders', replace: true }),
});
