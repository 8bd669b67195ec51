import { useLingui } from '@lingui/react/macro';
import { Download, ListMusic, SlidersVertical } from 'lucide-react';
import type { TileRow } from '#client/ui/tiles.tsx';

/** The ways to her playlists, her mixes and her downloads, for a menu. */
export function useListeningTiles(): TileRow[] {
  const { t } = useLingui();
  return [
    {
      to: '/content/playlists',
      icon: ListMusic,
      label: t`Playlists`,
      hint: t`Gather tracks and download them`,
    },
    {
      to: '/content/mixes',
      icon: SlidersVertical,
      label: t`Mixes`,
      hint: t`Blend up to four sounds`,
    },
    { to: '/downloads', icon: Download, label: t`Downloads`, hint: t`What plays with no network` },
  ];
}
