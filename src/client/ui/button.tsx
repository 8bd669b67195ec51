import { createLink } from '@tanstack/react-router';
import type { LucideIcon } from 'lucide-react';
import type { ComponentProps, ReactElement } from 'react';
import styles from './button.module.css';
import { classNames } from './class-names.ts';

interface Look {
  variant?: 'primary' | 'secondary' | 'quiet' | 'danger';
  icon?: LucideIcon;
}

export function Button({
  variant = 'secondary',
  icon: Icon,
  className,
  children,
  ...rest
}: Look & ComponentProps<'button'>): ReactElement {
  return (
    <button
      type="button"
      className={classNames(styles.button, styles[variant], className)}
      {...rest}
    >
      {Icon && <Icon />}
      {children}
    </button>
  );
}

function Anchor({
  variant = 'secondary',
  icon: Icon,
  className,
  children,
  ...rest
}: Look & ComponentProps<'a'>): ReactElement {
  return (
    <a className={classNames(styles.button, styles[variant], className)} {...rest}>
      {Icon && <Icon />}
      {children}
    </a>
  );
}

/** A link to a screen, which looks like a button. */
export const ButtonLink = createLink(Anchor);

export function IconButton({
  variant = 'quiet',
  icon: Icon,
  label,
  className,
  ...rest
}: Look & ComponentProps<'button'> & { icon: LucideIcon; label: string }): ReactElement {
  return (
    <button
      type="button"
      aria-label={label}
      title={label}
      className={classNames(styles.button, styles.round, styles[variant], className)}
      {...rest}
    >
      <Icon />
    </button>
  );
}
