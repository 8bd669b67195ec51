import type { ReactElement } from 'react';

export function Logo({ size }: { size: number }): ReactElement {
  return <img src="/icons/icon.svg" alt="" width={size} height={size} />;
}
