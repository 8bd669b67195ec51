import { Check } from 'lucide-react';
import type { ReactElement } from 'react';
import styles from './checkbox.module.css';

interface CheckboxProps {
  label: string;
  hideLabel?: boolean;
  checked: boolean;
  disabled?: boolean;
  onChange: (checked: boolean) => void;
}

export function Checkbox({ label, hideLabel, onChange, ...input }: CheckboxProps): ReactElement {
  return (
    <label className={styles.checkbox}>
      <span className={styles.target}>
        <input
          type="checkbox"
          aria-label={hideLabel ? label : undefined}
          onChange={(event) => onChange(event.target.checked)}
          {...input}
        />
        <span className={styles.box}>{input.checked && <Check strokeWidth={3} />}</span>
      </span>
      {!hideLabel && <span dir="auto">{label}</span>}
    </label>
  );
}
