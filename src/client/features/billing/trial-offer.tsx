import { Plural, Trans } from '@lingui/react/macro';
import { useMutation } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import * as v from 'valibot';
import { useRefreshMe } from '#client/data/use-me.ts';
import { useWorkspace } from '#client/data/use-workspace.ts';
import { Button } from '#client/ui/button.tsx';
import { Stack } from '#client/ui/layout.tsx';
import { Notice } from '#client/ui/notice.tsx';
import { Failure } from '#client/widgets/site/failure.tsx';

export function TrialOffer({ days }: { days: number }): ReactElement {
  const { api } = useWorkspace();
  const start = useMutation({
    mutationFn: () => api.json('/subscription/trial', v.object({}), { method: 'POST' }),
    onSettled: useRefreshMe(),
  });
  return (
    <Notice tone="good">
      <Stack>
        <p>
          <strong>
            <Plural value={days} one="Try it free for # day" other="Try it free for # days" />
          </strong>
          <br />
          <Trans>It needs no card and ends by itself. What you write is kept afterwards.</Trans>
        </p>
        <Failure error={start.error} />
        <Button variant="primary" disabled={start.isPending} onClick={() => start.mutate()}>
          <Trans>Start the free trial</Trans>
        </Button>
      </Stack>
    </Notice>
  );
}
