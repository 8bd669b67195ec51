import { createFileRoute } from '@tanstack/react-router';
import { SubscribersOnly } from '#client/app/layout/subscribers-only.tsx';

export const Route = createFileRoute('/_user/_shell/_member')({ component: SubscribersOnly });
