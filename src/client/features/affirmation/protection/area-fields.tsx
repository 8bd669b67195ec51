import { useLingui } from '@lingui/react/macro';
import type { ReactElement } from 'react';
import { Choice } from '#client/ui/choice.tsx';
import { TextField } from '#client/ui/text-field.tsx';
import type { Area } from '#domain/affirmation/active-tools.ts';
import { digitsOnly } from '#domain/affirmation/area.ts';

interface AreaFieldsProps {
  area: Area;
  onChange: (area: Area) => void;
}

export function AreaFields({ area, onChange }: AreaFieldsProps): ReactElement {
  const { t } = useLingui();
  return (
    <>
      <Choice
        label={t`Where`}
        value={area.where}
        options={[
          { value: 'here', label: t`Here` },
          { value: 'there', label: t`There` },
        ]}
        onChange={(where) => onChange({ ...area, where })}
      />
      {area.where === 'there' && (
        <TextField
          label={t`Name of the place`}
          required
          value={area.place}
          onChange={({ target }) => onChange({ ...area, place: target.value })}
        />
      )}
      <TextField
        label={t`Distance in metres`}
        inputMode="numeric"
        autoComplete="off"
        dir={undefined}
        value={area.metres}
        onChange={({ target }) => onChange({ ...area, metres: digitsOnly(target.value) })}
      />
      <Choice
        label={t`What to do`}
        value={area.mode}
        options={[
          { value: 'clear', label: t`Clear the area` },
          { value: 'protect', label: t`Protect the area` },
        ]}
        onChange={(mode) => onChange({ ...area, mode })}
      />
    </>
  );
}
