import { Trans, useLingui } from '@lingui/react/macro';
import { Send } from 'lucide-react';
import type { ReactElement } from 'react';
import { useActiveTool } from '#client/data/active-tools.ts';
import { formatMoment } from '#client/i18n/format.ts';
import { useLocale } from '#client/i18n/use-locale.ts';
import { SideCard } from './side-card.tsx';
import { SideLink } from './side-link.tsx';

export function IntentionCard(): ReactElement | null {
  const { t } = useLingui();
  const locale = useLocale();
  const run = useActiveTool('intention');
  if (!run) return null;
  const since = formatMoment(run.startedAt, locale);
  return (
    <SideCard icon={Send} title={t`Your intention`} programme="affirmation">
      <SideLink href="/content/affirmation/sendingintention" name={run.text}>
        <Trans>
          Since <bdi>{since}</bdi>
        </Trans>
      </SideLink>
    </SideCard>
  );
}
