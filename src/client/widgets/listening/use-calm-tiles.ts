import { useLingui } from '@lingui/react/macro';
import { Hourglass, Moon, Wind } from 'lucide-react';
import type { TileRow } from '#client/ui/tiles.tsx';

/** The screens that start with one tap. */
export function useCalmTiles(): TileRow[] {
  const { t } = useLingui();
  return [
    { to: '/sleep', icon: Moon, label: t`Sleep`, hint: t`One sound, all night long` },
    { to: '/focus', icon: Hourglass, label: t`Focus time`, hint: t`One action, until the chime` },
    { to: '/breathe', icon: Wind, label: t`Breathing`, hint: t`A few slow minutes` },
  ];
}
