import type { ReactNode } from 'react';
import { errorLines } from '#client/data/error-text.ts';
import { ErrorList } from '#client/ui/notice.tsx';

/** Why a write failed, or nothing if it did not. */
export function Failure({ error }: { error: Error | null }): ReactNode {
  return error && <ErrorList lines={errorLines(error)} />;
}
