import { plural } from '@lingui/core/macro';
import { useLingui } from '@lingui/react/macro';
import { Sparkles } from 'lucide-react';
import type { ReactElement } from 'react';
import { useDocuments } from '#client/data/use-documents.ts';
import { magicGoals } from '#domain/affirmation/magic-goals/kind.ts';
import { SideCard } from './side-card.tsx';
import { SideLink } from './side-link.tsx';

const MOST = 3;

export function MagicGoalsCard(): ReactElement | null {
  const { t } = useLingui();
  const open = useDocuments(magicGoals).filter(({ data }) => data.endDate === null);
  if (open.length === 0) return null;
  const count = open.length - MOST;
  return (
    <SideCard icon={Sparkles} title={t`Open magic goals`} programme="affirmation">
      {open.slice(0, MOST).map(({ id, data }) => (
        <SideLink key={id} href={magicGoals.link(id)} name={data.name} />
      ))}
      {count > 0 && (
        <SideLink
          href="/content/affirmation/createpossibility/magic?box=true"
          name={t`${plural(count, { one: '# more goal', other: '# more goals' })}`}
        />
      )}
    </SideCard>
  );
}
