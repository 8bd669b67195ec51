import { msg } from '@lingui/core/macro';
import { useLingui } from '@lingui/react/macro';
import type { ReactElement } from 'react';
import { Digits } from '#client/i18n/digits.tsx';
import type { FieldEdit } from '#client/widgets/documents/use-field-edit.ts';
import { textSizes } from '#domain/preparation/posters/poster.ts';
import styles from './text-style.module.css';

const presets = {
  '#ffffff': msg`White`,
  '#1d2333': msg`Black`,
  '#e95151': msg`Red`,
  '#515be9': msg`Blue`,
  '#51e965': msg`Green`,
};

interface Props {
  label: string;
  edit: FieldEdit;
}

export function ColourField({ label, edit }: Props): ReactElement {
  const { t, i18n } = useLingui();
  function choose(colour: string): void {
    edit.change(colour);
    edit.finish();
  }
  return (
    <fieldset className={styles.field}>
      <legend>{label}</legend>
      <div className={styles.swatches}>
        {Object.entries(presets).map(([colour, name]) => (
          <button
            key={colour}
            type="button"
            aria-label={i18n._(name)}
            aria-pressed={colour === edit.text}
            style={{ '--colour': colour }}
            onClick={() => choose(colour)}
          />
        ))}
        <input
          type="color"
          aria-label={t`Another colour`}
          title={t`Another colour`}
          value={edit.text.replace(/^#(.)(.)(.)$/, '#$1$1$2$2$3$3')}
          onChange={({ target }) => edit.change(target.value)}
          onBlur={edit.finish}
        />
      </div>
    </fieldset>
  );
}

/** The preview follows a drag, and only where it ends is saved. */
export function SizeField({ label, edit }: Props): ReactElement {
  return (
    <div className={styles.size}>
      <span>{label}</span>
      <input
        type="range"
        aria-label={label}
        min={textSizes.least}
        max={textSizes.most}
        value={edit.text}
        onChange={({ target }) => edit.change(target.value)}
        onPointerUp={edit.finish}
        onBlur={edit.finish}
      />
      <span>
        <Digits>{Number(edit.text)}</Digits>
      </span>
    </div>
  );
}
