import { Trans, useLingui } from '@lingui/react/macro';
import { LayoutTemplate, Search } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { Button } from '#client/ui/button.tsx';
import { Choice } from '#client/ui/choice.tsx';
import { Dialog } from '#client/ui/dialog.tsx';
import { Stack } from '#client/ui/layout.tsx';
import { Tabs } from '#client/ui/tabs.tsx';
import { TextArea, TextField } from '#client/ui/text-field.tsx';
import type { FieldEdit } from '#client/widgets/documents/use-field-edit.ts';
import { PictureButton, UploadStatus } from '#client/widgets/uploads/picture-field.tsx';
import { RemovePictureButton } from '#client/widgets/uploads/remove-picture-button.tsx';
import type { Poster } from '#domain/preparation/posters/poster.ts';
import { CoverSearch } from './cover-search.tsx';
import styles from './poster-screen.module.css';
import { TemplateChooser } from './template-chooser.tsx';
import { ColourField, SizeField } from './text-style.tsx';
import type { PosterEdit } from './use-poster-edit.ts';

interface Props {
  edit: PosterEdit;
}

function bound({ text, error, change, finish }: FieldEdit) {
  const onChange = ({ target }: { target: { value: string } }): void => change(target.value);
  return { value: text, error, onChange, onBlur: finish };
}

function Words({ edit: { fields } }: Props): ReactElement {
  const { t } = useLingui();
  return (
    <>
      <TextField label={t`Title`} {...bound(fields.name)} />
      <TextArea label={t`Goals`} placeholder={t`One goal on each line`} {...bound(fields.goals)} />
    </>
  );
}

function Look({ edit: { live, change } }: Props): ReactElement {
  const { t } = useLingui();
  const [dialog, setDialog] = useState<'template' | 'search'>();
  const close = (): void => setDialog(undefined);
  function choose(changes: Partial<Poster>): void {
    change(changes);
    close();
  }
  return (
    <Stack className={styles.actions}>
      <Button icon={LayoutTemplate} onClick={() => setDialog('template')}>
        <Trans>Choose a template</Trans>
      </Button>
      <PictureButton label={t`Upload a cover`} onChosen={(coverUrl) => change({ coverUrl })} />
      {live.coverUrl && <UploadStatus url={live.coverUrl} />}
      <Button icon={Search} onClick={() => setDialog('search')}>
        <Trans>Find a picture</Trans>
      </Button>
      <RemovePictureButton url={live.coverUrl} onChange={(coverUrl) => change({ coverUrl })} />
      {dialog === 'template' && (
        <Dialog title={t`Choose a template`} onClose={close}>
          <TemplateChooser poster={live} slug={live.slug} onChoose={choose} />
        </Dialog>
      )}
      {dialog === 'search' && (
        <CoverSearch
          current={live.coverUrl}
          onChoose={(coverUrl) => choose({ coverUrl })}
          onClose={close}
        />
      )}
    </Stack>
  );
}

function Style({ edit: { live, fields, change } }: Props): ReactElement {
  const { t } = useLingui();
  const across = [
    { value: 'left', label: t`Left` },
    { value: 'center', label: t`Centre` },
    { value: 'right', label: t`Right` },
  ] as const;
  return (
    <>
      <ColourField label={t`Title colour`} edit={fields.nameColor} />
      <SizeField label={t`Title size`} edit={fields.nameSize} />
      <ColourField label={t`Goals colour`} edit={fields.contentColor} />
      <SizeField label={t`Goals size`} edit={fields.contentSize} />
      <Choice
        label={t`Horizontal alignment`}
        value={live.halign}
        // Left stays on the left in Arabic too.
        options={document.dir === 'rtl' ? across.toReversed() : [...across]}
        onChange={(halign) => change({ halign })}
      />
      <Choice
        label={t`Vertical alignment`}
        value={live.valign}
        options={[
          { value: 'flex-start', label: t`Top` },
          { value: 'center', label: t`Middle` },
          { value: 'flex-end', label: t`Bottom` },
        ]}
        onChange={(valign) => change({ valign })}
      />
    </>
  );
}

const panels = { words: Words, look: Look, style: Style };

export function PosterControls({ edit }: Props): ReactElement {
  const { t } = useLingui();
  const [tab, setTab] = useState<keyof typeof panels>('words');
  const Panel = panels[tab];
  return (
    <div className={styles.controls}>
      <Tabs
        label={t`Edit the poster`}
        value={tab}
        tabs={[
          { value: 'words', label: t`Words` },
          { value: 'look', label: t`Picture` },
          { value: 'style', label: t`Style` },
        ]}
        onChange={setTab}
      >
        <Stack className={styles.panel}>
          <Panel edit={edit} />
        </Stack>
      </Tabs>
    </div>
  );
}
