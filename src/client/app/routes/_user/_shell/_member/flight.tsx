import { createFileRoute } from '@tanstack/react-router';
import { FlightScreen } from '#client/features/listening/flight-check/flight-screen.tsx';

export const Route = createFileRoute('/_user/_shell/_member/flight')({ component: FlightScreen });
