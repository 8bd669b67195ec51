import { Trans } from '@lingui/react/macro';
import { Sparkles } from 'lucide-react';
import type { ReactElement } from 'react';
import { installation } from '#client/data/installation.ts';
import { useStore } from '#client/state/use-store.ts';
import { Button } from '#client/ui/button.tsx';
import { Notice } from '#client/ui/notice.tsx';

export function UpdateNotice(): ReactElement | null {
  const { update } = useStore(installation);
  if (!update) return null;
  const action = (
    <Button variant="primary" onClick={update}>
      <Trans>Update now</Trans>
    </Button>
  );
  return (
    <Notice icon={Sparkles} actions={action}>
      <Trans>A new version of Masar is ready. Your changes are kept when you update.</Trans>
    </Notice>
  );
}
