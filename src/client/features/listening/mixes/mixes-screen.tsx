import { Trans, useLingui } from '@lingui/react/macro';
import { SlidersVertical } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { mixQueue } from '#client/audio/playlist-queue.ts';
import { newId } from '#client/data/device.ts';
import { useCatalogue } from '#client/data/use-catalogue.ts';
import { useCommands } from '#client/data/use-commands.ts';
import { useDocuments } from '#client/data/use-documents.ts';
import { useOpened } from '#client/data/use-opened.ts';
import { useLocale } from '#client/i18n/use-locale.ts';
import { Button } from '#client/ui/button.tsx';
import { Card, Grid, Hint, Row, Stack } from '#client/ui/layout.tsx';
import { Page } from '#client/ui/page.tsx';
import { AddForm } from '#client/widgets/documents/add-form.tsx';
import { ConflictBadge } from '#client/widgets/documents/conflicts.tsx';
import { DocumentMenu } from '#client/widgets/documents/document-menu.tsx';
import { CatalogueGate } from '#client/widgets/listening/catalogue-gate.tsx';
import { DownloadControl } from '#client/widgets/listening/download-control.tsx';
import { useShelves } from '#client/widgets/listening/mixes/use-mixes.ts';
import { PlayButton } from '#client/widgets/listening/play-button.tsx';
import { TrackArt } from '#client/widgets/listening/track-art.tsx';
import { createMix, deleteMix } from '#domain/listening/mixes/commands.ts';
import { mixes, playedDocument } from '#domain/listening/mixes/kind.ts';
import { mixFields, type MixLayer } from '#domain/listening/mixes/mix.ts';
import type { PlayedMix } from '#domain/listening/mixes/playable.ts';
import { steadyRain } from '#domain/listening/mixes/ready-made.ts';
import { MixerDialog } from './mixer-dialog.tsx';
import styles from './mixes.module.css';

interface MixCardProps {
  mix: PlayedMix;
  /** The words on the button that opens the mixer. */
  action: string;
  onAdjust: () => void;
  children?: ReactNode;
}

function MixCard({ mix, action, onAdjust, children }: MixCardProps): ReactElement {
  const { t } = useLingui();
  const locale = useLocale();
  const name = mix.name[locale];
  return (
    <li>
      <Card aria-label={name} className={styles.card}>
        <div className={styles.layer}>
          <TrackArt track={mix} size={56} />
          <div>
            <h3>
              <bdi>{name}</bdi>
            </h3>
            <Hint>
              {mix.layers.map(({ track }) => track.name[locale].split(' · ')[0]).join(' · ')}
            </Hint>
          </div>
          <PlayButton name={name} queue={mixQueue(mix, t`Mixes`)} />
        </div>
        <Row className={styles.foot}>
          <Button variant="quiet" icon={SlidersVertical} onClick={onAdjust}>
            {action}
          </Button>
          <Row>
            <DownloadControl queue={mixQueue(mix, name)} compact />
            {children}
          </Row>
        </Row>
      </Card>
    </li>
  );
}

export function MixesScreen(): ReactElement {
  const { t } = useLingui();
  const [catalogue, locale] = [useCatalogue(), useLocale()];
  const own = useDocuments(mixes);
  const { readyMade } = useShelves();
  const { submit, remove } = useCommands();
  const { open, show, close } = useOpened();
  const opened = own.find(({ id }) => id === open);

  function create(name: string, layers: MixLayer[]): void {
    const id = newId();
    submit(createMix, { id, name, layers });
    show(id);
  }

  return (
    <Page
      programme="frequency"
      title={t`Mixes`}
      intro={t`Up to four sounds together, for as long as you like.`}
    >
      <CatalogueGate>
        <Stack role="region" aria-label={t`My mixes`}>
          <h2>{t`My mixes`}</h2>
          <AddForm
            name="new-mix"
            label={t`New mix`}
            action={t`Create mix`}
            schema={mixFields.name}
            onAdd={(name) => create(name, [{ ...steadyRain, level: 80 }])}
          />
          {own.length === 0 ? (
            <Hint>
              <Trans>Name a mix to begin one, or adjust a copy of one below.</Trans>
            </Hint>
          ) : (
            <Grid>
              {own.map((doc) => {
                const { id: mixId, data } = doc;
                const { name } = data;
                return (
                  <MixCard
                    key={mixId}
                    mix={playedDocument(doc, catalogue)}
                    action={t`Adjust`}
                    onAdjust={() => show(mixId)}
                  >
                    <ConflictBadge doc={doc} />
                    <DocumentMenu
                      doc={doc}
                      onDelete={() => remove(deleteMix, { mixId }, t`Deleted “${name}”`)}
                    />
                  </MixCard>
                );
              })}
            </Grid>
          )}
        </Stack>
        <Stack role="region" aria-label={t`Ready-made mixes`}>
          <h2>{t`Ready-made mixes`}</h2>
          <Grid>
            {readyMade.map((mix) => (
              <MixCard
                key={mix.key}
                mix={mix}
                action={t`Adjust a copy`}
                onAdjust={() => create(mix.name[locale], mix.mix.layers)}
              />
            ))}
          </Grid>
        </Stack>
        {opened && <MixerDialog key={opened.id} doc={opened} onClose={close} />}
      </CatalogueGate>
    </Page>
  );
}
