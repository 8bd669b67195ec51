import { createRootRoute } from '@tanstack/react-router';
import { Root } from '#client/app/layout/root.tsx';

export const Route = createRootRoute({ component: Root });
