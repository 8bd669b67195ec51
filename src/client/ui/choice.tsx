import { type ReactElement, type ReactNode, useId } from 'react';
import styles from './choice.module.css';

interface ChoiceProps<T> {
  label: string;
  hideLabel?: boolean;
  value: T | undefined;
  options: { value: T; label: ReactNode }[];
  /** Draws them as cards, one above another. */
  cards?: boolean;
  onChange: (value: T) => void;
}

/** One of a few options, side by side. */
export function Choice<T extends string | number>({
  label,
  hideLabel,
  value,
  options,
  cards,
  onChange,
}: ChoiceProps<T>): ReactElement {
  const name = useId();
  return (
    <fieldset className={styles.choice}>
      <legend className={hideLabel ? 'visually-hidden' : undefined}>{label}</legend>
      <div className={cards ? styles.cards : styles.options}>
        {options.map((option) => (
          <label key={option.value}>
            <input
              type="radio"
              name={name}
              checked={option.value === value}
              onChange={() => onChange(option.value)}
            />
            {option.label}
          </label>
        ))}
      </div>
    </fieldset>
  );
}
