import { createFileRoute } from '@tanstack/react-router';
import { SignedIn } from '#client/app/layout/signed-in.tsx';

export const Route = createFileRoute('/_user')({ component: SignedIn });
