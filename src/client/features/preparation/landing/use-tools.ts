import { useLingui } from '@lingui/react/macro';
import { Compass, Flag, ListChecks, Gem, Telescope } from 'lucide-react';
import type { TileRow } from '#client/ui/tiles.tsx';
import type { StageName } from '#domain/preparation/journey.ts';
import type { EntityName } from '#domain/sharing/terms.ts';

export interface Tool extends TileRow {
  entityName: EntityName;
  /** The stage's name, and what to do when it is the next one. */
  stage: string;
  task: string;
}

export function useTools(): Record<StageName, Tool> {
  const { t } = useLingui();
  return {
    values: {
      to: '/content/preparation/values',
      entityName: 'value',
      icon: Gem,
      label: t`Values`,
      hint: t`What matters most to you`,
      stage: t`Values`,
      task: t`Rank your ten values`,
    },
    purpose: {
      to: '/content/preparation/purposes',
      entityName: 'message',
      icon: Compass,
      label: t`Purposes`,
      hint: t`What you live for`,
      stage: t({ message: 'Purpose', context: 'stage' }),
      task: t`Write your purpose`,
    },
    vision: {
      to: '/content/preparation/visions',
      entityName: 'wish',
      icon: Telescope,
      label: t`Visions`,
      hint: t`Your ten dearest wishes`,
      stage: t({ message: 'Vision', context: 'stage' }),
      task: t`Turn your wishes into a vision`,
    },
    mission: {
      to: '/content/preparation/missions',
      entityName: 'mission',
      icon: Flag,
      label: t`Missions`,
      hint: t`The skills and goals of your year`,
      stage: t({ message: 'Mission', context: 'stage' }),
      task: t`Set this year’s mission`,
    },
    plan: {
      to: '/content/preparation/salplan',
      entityName: 'salplan',
      icon: ListChecks,
      label: t`Plans`,
      hint: t`From goals to daily actions`,
      stage: t({ message: 'Plan', context: 'stage' }),
      task: t`Give your plan its first action`,
    },
  };
}
