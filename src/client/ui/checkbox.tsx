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

const mark = <Check strokeWidth={3} />;

export function Checkbox(props: CheckboxProps): ReactElement {
  const { label, hideLabel, checked, disabled, onChange } = props;
  return (
    <label className={styles.checkbox}>
      <span className={styles.target}>
        <input
          type="checkbox"
          aria-label={hideLabel ? label : undefined}
          disabled={disabled}
          checked={checked}
          onChange={({ target }) => onChange(target.checked)}
        />
        <span className={styles.box}>{mark}</span>
      </span>
      {!hideLabel && <span dir="auto">{label}</span>}
    </label>
  );
}
