import { Trans } from '@lingui/react/macro';
import { CloudOff } from 'lucide-react';
import type { ReactElement } from 'react';
import { errorText } from '#client/data/error-text.ts';
import { Unreachable } from '#client/offline/http.ts';
import { Button } from '#client/ui/button.tsx';
import { Notice } from '#client/ui/notice.tsx';
import { Spinner } from '#client/ui/progress.tsx';

/** Stands in for a read that has no data: it is loading, or says why it failed. */
export function LoadState({
  read,
}: {
  read: { error: unknown; refetch(): unknown };
}): ReactElement {
  if (!read.error) return <Spinner />;
  const offline = read.error instanceof Unreachable;
  const retry = (
    <Button onClick={() => read.refetch()}>
      <Trans>Try again</Trans>
    </Button>
  );
  return (
    <Notice tone={offline ? 'info' : 'error'} icon={offline ? CloudOff : undefined} actions={retry}>
      {errorText(read.error)}
    </Notice>
  );
}
