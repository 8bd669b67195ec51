import { useLingui } from '@lingui/react/macro';
import type { ReactElement } from 'react';
import { errorText } from '#client/data/error-text.ts';
import { Choice } from '#client/ui/choice.tsx';
import { TextField } from '#client/ui/text-field.tsx';
import { checkText } from '#client/widgets/documents/check-text.ts';
import type { Area } from '#domain/affirmation/active-tools.ts';
import { distance, numberOnly } from '#domain/affirmation/area.ts';
import { AppError, attempt } from '#domain/app-error.ts';

interface AreaFieldsProps {
  area: Area;
  onChange: (area: Area) => void;
}

export function AreaFields({ area, onChange }: AreaFieldsProps): ReactElement {
  const { t } = useLingui();
  const label = t`Distance in metres`;
  const read = attempt(() => checkText(distance, area.metres, label));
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
        label={label}
        error={read instanceof AppError ? errorText(read) : undefined}
        inputMode="decimal"
        autoComplete="off"
        dir={undefined}
        value={area.metres}
        onChange={({ target }) => onChange({ ...area, metres: numberOnly(target.value) })}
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
