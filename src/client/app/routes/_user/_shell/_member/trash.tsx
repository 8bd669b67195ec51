import { createFileRoute } from '@tanstack/react-router';
import { TrashScreen } from '#client/features/documents/trash-screen.tsx';

export const Route = createFileRoute('/_user/_shell/_member/trash')({ component: TrashScreen });
