import type { ComponentProps, ReactElement } from 'react';
import { classNames } from './class-names.ts';
import styles from './layout.module.css';

/** Things one above another. */
export function Stack({
  tight,
  className,
  ...rest
}: ComponentProps<'div'> & { tight?: boolean }): ReactElement {
  return <div className={classNames(styles.stack, tight && styles.tight, className)} {...rest} />;
}

/** Things side by side, which wrap. */
export function Row({
  end,
  className,
  ...rest
}: ComponentProps<'div'> & { end?: boolean }): ReactElement {
  return <div className={classNames(styles.row, end && styles.end, className)} {...rest} />;
}

export function Card({ className, ...rest }: ComponentProps<'section'>): ReactElement {
  return <section className={classNames(styles.card, styles.stack, className)} {...rest} />;
}

/** Sections side by side, where there is room. */
export function Columns(props: ComponentProps<'div'>): ReactElement {
  return <div className={styles.columns} {...props} />;
}

/** A list of cards, in as many columns as fit. */
export function Grid({ className, ...rest }: ComponentProps<'ul'>): ReactElement {
  return <ul className={classNames(styles.grid, className)} {...rest} />;
}

/** A list whose rows are parted by hairlines. */
export function Rows({ className, ...rest }: ComponentProps<'ul'>): ReactElement {
  return <ul className={classNames(styles.rows, className)} {...rest} />;
}

/** Secondary text. */
export function Hint({ className, ...rest }: ComponentProps<'p'>): ReactElement {
  return <p className={classNames(styles.hint, className)} {...rest} />;
}
