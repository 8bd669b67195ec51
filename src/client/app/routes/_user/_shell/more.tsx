import { createFileRoute } from '@tanstack/react-router';
import { MoreScreen } from '../../../layout/more-screen.tsx';

export const Route = createFileRoute('/_user/_shell/more')({ component: MoreScreen });
