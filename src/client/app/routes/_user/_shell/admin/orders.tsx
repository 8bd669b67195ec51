import { createFileRoute } from '@tanstack/react-router';
import { OrdersScreen } from '#client/features/admin/orders-screen.tsx';

export const Route = createFileRoute('/_user/_shell/admin/orders')({ component: OrdersScreen });
