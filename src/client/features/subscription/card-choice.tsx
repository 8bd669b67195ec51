import { type ReactElement, type ReactNode, useId } from 'react';
import styles from './card-choice.module.css';

interface CardChoiceProps<T> {
  label: string;
  value: T | undefined;
  options: { value: T; face: ReactNode }[];
  onChange: (value: T) => void;
}

/** One of a few cards. */
export function CardChoice<T extends string>({
  label,
  value,
  options,
  onChange,
}: CardChoiceProps<T>): ReactElement {
  const name = useId();
  return (
    <fieldset className={styles.cards}>
      <legend>{label}</legend>
      {options.map((option) => (
        <label key={option.value}>
          <input
            type="radio"
            name={name}
            checked={option.value === value}
            onChange={() => onChange(option.value)}
          />
          {option.face}
        </label>
      ))}
    </fieldset>
  );
}
