import { msg } from '@lingui/core/macro';
import { useLingui } from '@lingui/react/macro';
import { Plus } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { useCatalogue } from '#client/data/use-catalogue.ts';
import { useLocale } from '#client/i18n/use-locale.ts';
import { Button } from '#client/ui/button.tsx';
import { Dialog } from '#client/ui/dialog.tsx';
import { Stack } from '#client/ui/layout.tsx';
import { Tabs } from '#client/ui/tabs.tsx';
import { TrackArt } from '#client/widgets/listening/track-art.tsx';
import { type Track, tracksOf } from '#domain/catalogue/tracks.ts';
import { type LayerGroup, layerGroups, layersOn } from '#domain/listening/mixes/layer-groups.ts';
import styles from './mixes.module.css';

const names = { nature: msg`Nature`, tones: msg`Tones`, waves: msg`Waves`, music: msg`Music` };

interface LayerPickerProps {
  /** The keys of the tracks that the mix has. */
  taken: string[];
  onPick: (track: Track) => void;
}

export function LayerPicker({ taken, onPick }: LayerPickerProps): ReactElement {
  const { t, i18n } = useLingui();
  const locale = useLocale();
  const [group, setGroup] = useState<LayerGroup>();
  const tracks = tracksOf(useCatalogue()).filter(({ key }) => !taken.includes(key));
  const title = t`Add a sound`;
  function pick(track: Track): void {
    setGroup(undefined);
    onPick(track);
  }
  return (
    <>
      <Button icon={Plus} onClick={() => setGroup('nature')}>
        {title}
      </Button>
      {group && (
        <Dialog title={title} onClose={() => setGroup(undefined)}>
          <Tabs
            label={title}
            value={group}
            tabs={layerGroups.map((value) => ({ value, label: i18n._(names[value]) }))}
            onChange={setGroup}
          >
            <Stack tight className={styles.picks}>
              {layersOn(group, tracks).map((track) => (
                <Button key={track.key} variant="quiet" onClick={() => pick(track)}>
                  <TrackArt track={track} size={36} />
                  {track.name[locale]}
                </Button>
              ))}
            </Stack>
          </Tabs>
        </Dialog>
      )}
    </>
  );
}
