import { type ReactElement, useEffect, useLayoutEffect, useRef, useState } from 'react';
import { createPortal } from 'react-dom';
import { Store } from '#client/state/store.ts';
import { useStore } from '#client/state/use-store.ts';
import { useDockSize } from './dock-size.ts';
import { withDigitGroups } from './jsx/typed-text.ts';
import { openDialogs } from './modal.ts';
import styles from './toast.module.css';

interface ToastOptions {
  tone?: 'info' | 'warning' | 'error';
  action?: { label: string; run: () => void };
  ms?: number;
}

interface Toast extends ToastOptions {
  id: number;
  text: string;
  /** Kept here, since its view starts afresh in each dialog that opens. */
  endsAt: number;
}

const MOST_AT_ONCE = 2;
const toasts = new Store<Toast[]>([]);
let lastId = 0;

export function showToast(text: string, options: ToastOptions = {}): void {
  const others = toasts.get().filter((toast) => toast.text !== text || toast.action);
  const endsAt = performance.now() + (options.ms ?? (options.action ? 8000 : 4000));
  toasts.set([...others, { ...options, text, endsAt, id: (lastId += 1) }].slice(-MOST_AT_ONCE));
}

function dismiss(id: number): void {
  toasts.set(toasts.get().filter((toast) => toast.id !== id));
}

function ToastView({ id, text, tone, action, endsAt }: Toast): ReactElement {
  const [held, setHeld] = useState(false);
  useEffect(() => {
    const timer = held ? undefined : setTimeout(dismiss, endsAt - performance.now(), id);
    return () => clearTimeout(timer);
  }, [held, id, endsAt]);
  const act = (): void => {
    dismiss(id);
    action?.run();
  };
  return (
    <div
      className={styles.toast}
      data-tone={tone}
      onFocus={() => setHeld(true)}
      onBlur={() => setHeld(false)}
    >
      <p>{withDigitGroups(text)}</p>
      {action && (
        <button type="button" onClick={act}>
          {action.label}
        </button>
      )}
    </div>
  );
}

export function Toasts(): ReactElement {
  const shown = useStore(toasts);
  const topDialog = useStore(openDialogs).at(-1);
  // Outside the top dialog a toast's button cannot be pressed. A polyfilled one would not even show.
  const needsHost = shown.some(({ action }) => action || !CSS.supports('selector(:popover-open)'));
  const host = needsHost ? topDialog : undefined;
  const ref = useRef<HTMLDivElement>(null);
  const dock = useDockSize();
  // Showing it afresh lifts it above any dialog that has opened since.
  useLayoutEffect(() => {
    // Its host may be a dialog that the same tap has closed.
    if (!ref.current?.isConnected) return;
    ref.current.togglePopover(false);
    ref.current.togglePopover(true);
  }, [shown, host]);
  const list = (
    <div
      ref={ref}
      popover="manual"
      className={styles.toasts}
      data-over-dialog={topDialog !== undefined}
      style={dock}
      aria-live="polite"
    >
      {shown.map((toast) => (
        <ToastView key={toast.id} {...toast} />
      ))}
    </div>
  );
  return host ? createPortal(list, host) : list;
}
