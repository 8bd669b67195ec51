import { Outlet, useLocation, useRouter } from '@tanstack/react-router';
import { type ReactElement, useEffectEvent, useLayoutEffect, useState } from 'react';
import { Spinner } from '#client/ui/progress.tsx';
import { Redirect } from '#client/ui/redirect.tsx';
import { useCalibration } from '#client/widgets/affirmation/use-calibration.ts';

/** Sends a user who has not calibrated to the landing page, and brings her back once she has. */
export function CalibratedOnly(): ReactElement {
  const router = useRouter();
  const { status, pass } = useCalibration();
  const [href] = useState(useLocation().href);
  const ask = useEffectEvent(() => pass(() => void router.navigate({ href })));
  useLayoutEffect(() => {
    if (status === 'needed') ask();
  }, [status]);
  if (status === 'needed') return <Redirect to="/content/affirmation" />;
  return status === 'done' ? <Outlet /> : <Spinner />;
}
