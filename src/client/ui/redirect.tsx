import { type LinkProps, useNavigate } from '@tanstack/react-router';
import { useLayoutEffect } from 'react';

/**
 * Replaces this screen with another, once. The router's own `Navigate` goes again at every render,
 * which never ends under a parent that watches the location.
 */
export function Redirect({ to }: { to: LinkProps['to'] }): null {
  const navigate = useNavigate();
  useLayoutEffect(() => void navigate({ to, replace: true }), [navigate, to]);
  return null;
}
