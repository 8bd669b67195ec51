import { Trans, useLingui } from '@lingui/react/macro';
import { Sprout } from 'lucide-react';
import type { ReactElement } from 'react';
import { EmptyState } from '#client/ui/empty-state.tsx';
import { useDocumentScope } from '#client/widgets/documents/document-scope.tsx';

export function EmptyPlan(): ReactElement {
  const { t } = useLingui();
  return useDocumentScope().canEdit ? (
    <EmptyState icon={Sprout} title={t`Start with an aspect`}>
      <Trans>
        An aspect is one side of your life, such as health, family or work. Its goals and actions go
        inside it.
      </Trans>
    </EmptyState>
  ) : (
    <EmptyState icon={Sprout} title={t`This plan is still empty`}>
      <Trans>What its owner adds will show here.</Trans>
    </EmptyState>
  );
}
