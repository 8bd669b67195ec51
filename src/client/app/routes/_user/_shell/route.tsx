import { createFileRoute } from '@tanstack/react-router';
import { Shell } from '#client/app/layout/shell.tsx';

export const Route = createFileRoute('/_user/_shell')({ component: Shell });
