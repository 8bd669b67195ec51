import { createFileRoute } from '@tanstack/react-router';
import { PaymentSuccessScreen } from '#client/features/billing/payment-success-screen.tsx';

export const Route = createFileRoute('/payment/success')({ component: PaymentSuccessScreen });
