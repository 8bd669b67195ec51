import { useLingui } from '@lingui/react/macro';
import type { ReactElement } from 'react';
import * as v from 'valibot';
import { usePublic } from '#client/data/site.ts';
import { Select } from '#client/ui/select.tsx';
import { TextField } from '#client/ui/text-field.tsx';
import { LoadState } from '#client/widgets/site/load-state.tsx';
import { joinPhone } from '#domain/accounts/phone.ts';
import { country } from '#domain/accounts/profile.ts';
import styles from './details-fields.module.css';
import { faultsOf, type TypedDetails } from './details.ts';
import { EmailField } from './email-field.tsx';

const countryList = v.array(country);

interface DetailsFieldsProps {
  details: TypedDetails;
  onChange: (details: TypedDetails) => void;
  /** Shows the faults, once the form was tried. */
  checked: boolean;
}

export function DetailsFields({ details, onChange, checked }: DetailsFieldsProps): ReactElement {
  const { t } = useLingui();
  const countries = usePublic('/country', countryList);
  const faults = checked ? faultsOf(details) : undefined;
  const typed = (name: 'name' | 'dialCode' | 'phone') => ({
    required: true,
    value: details[name],
    error: faults?.[name],
    onChange: ({ target }: { target: HTMLInputElement }) =>
      onChange({ ...details, [name]: target.value }),
  });
  function chooseCountry(countryId: string): void {
    const codeOf = (id: string): string | undefined => {
      const found = countries.data?.find((each) => String(each.id) === id);
      return found && `+${found.dialCode}`;
    };
    // The code follows the country, unless she gave another than her last country's.
    const code = joinPhone(details.dialCode, '');
    const follows = code === '+' || code === codeOf(details.countryId);
    onChange({
      ...details,
      countryId,
      dialCode: (follows && codeOf(countryId)) || details.dialCode,
    });
  }
  return (
    <>
      <TextField label={t`Full name`} autoComplete="name" {...typed('name')} />
      <EmailField
        value={details.email}
        checked={checked}
        onChange={(email) => onChange({ ...details, email })}
      />
      <Select
        label={t`Country`}
        required
        value={details.countryId}
        error={faults?.countryId}
        onChange={({ target }) => chooseCountry(target.value)}
      >
        <option value="">{t`Choose a country`}</option>
        {countries.data?.map(({ id, name }) => (
          <option key={id} value={id}>
            {name}
          </option>
        ))}
      </Select>
      {!countries.data && countries.error && <LoadState read={countries} />}
      <div className={styles.phone}>
        <TextField
          label={t`Country code`}
          type="tel"
          autoComplete="tel-country-code"
          dir="ltr"
          {...typed('dialCode')}
        />
        <TextField
          label={t`Phone`}
          type="tel"
          autoComplete="tel-national"
          dir="ltr"
          {...typed('phone')}
        />
      </div>
    </>
  );
}
