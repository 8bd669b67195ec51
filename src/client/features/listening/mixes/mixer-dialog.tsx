import { Trans, useLingui } from '@lingui/react/macro';
import type { ReactElement } from 'react';
import { mixQueue } from '#client/audio/playlist-queue.ts';
import { useCatalogue } from '#client/data/use-catalogue.ts';
import { useCommands } from '#client/data/use-commands.ts';
import type { ShownAs } from '#client/data/use-documents.ts';
import { Dialog } from '#client/ui/dialog.tsx';
import { Hint, Row } from '#client/ui/layout.tsx';
import { Conflicts } from '#client/widgets/documents/conflicts.tsx';
import { DocumentField } from '#client/widgets/documents/document-field.tsx';
import { DocumentScope } from '#client/widgets/documents/document-scope.tsx';
import { PlayButton } from '#client/widgets/listening/play-button.tsx';
import { keyOf, referenceTo } from '#domain/catalogue/tracks.ts';
import { editMix } from '#domain/listening/mixes/commands.ts';
import { playedDocument } from '#domain/listening/mixes/kind.ts';
import { type Mix, mixFields, type MixLayer, MOST_LAYERS } from '#domain/listening/mixes/mix.ts';
import { LayerPicker } from './layer-picker.tsx';
import { LayerRow } from './layer-row.tsx';
import styles from './mixes.module.css';

const ADDED_LEVEL = 50;

/** Her mix, which saves itself. If it is playing, she hears each change. */
export function MixerDialog({
  doc,
  onClose,
}: {
  doc: ShownAs<Mix>;
  onClose: () => void;
}): ReactElement {
  const { t } = useLingui();
  const { submit, run } = useCommands();
  const { id: mixId, data: mix } = doc;
  const { name, layers } = mix;
  const played = playedDocument(doc, useCatalogue());
  const save = (next: MixLayer[]): void => void run(editMix, { mixId, layers: next });
  return (
    <Dialog title={t`Mixer`} onClose={onClose}>
      <DocumentScope doc={doc}>
        <DocumentField
          holderId={mixId}
          field="name"
          label={t`Name`}
          value={name}
          schema={mixFields.name}
          onSave={(name, was) => submit(editMix, { mixId, name, was })}
        />
        <Conflicts of={mix} />
      </DocumentScope>
      <ul aria-label={t`Sounds`}>
        {layers.map((layer, at) => (
          <LayerRow
            key={keyOf(layer)}
            layer={layer}
            onLevel={(level) => save(layers.with(at, { ...layer, level }))}
            onRemove={layers.length > 1 ? () => save(layers.toSpliced(at, 1)) : undefined}
          />
        ))}
      </ul>
      {layers.some(({ entityName }) => entityName === 'wave') && (
        <Hint>{t`A wave’s beat is heard only with headphones.`}</Hint>
      )}
      <Row className={styles.foot}>
        {layers.length < MOST_LAYERS ? (
          <LayerPicker
            taken={layers.map(keyOf)}
            onPick={(track) => save([...layers, { ...referenceTo(track), level: ADDED_LEVEL }])}
          />
        ) : (
          <Hint>
            <Trans>A mix holds four sounds at most.</Trans>
          </Hint>
        )}
        <PlayButton name={name} queue={mixQueue(played, t`Mixes`)} />
      </Row>
    </Dialog>
  );
}
