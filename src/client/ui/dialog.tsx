import { Trans, useLingui } from '@lingui/react/macro';
import { X } from 'lucide-react';
import {
  type ReactElement,
  type ReactNode,
  useEffect,
  useId,
  useLayoutEffect,
  useRef,
} from 'react';
import { Button, IconButton } from './button.tsx';
import { classNames } from './class-names.ts';
import frames from './dialog-frame.module.css';
import styles from './dialog.module.css';
import { withDigitGroups } from './jsx/typed-text.ts';
import { Row } from './layout.tsx';
import { openDialogs, showModal } from './modal.ts';

interface DialogProps {
  title: string;
  onClose: () => void;
  /** What closes it besides its buttons, for work that a slip should not interrupt. */
  closedBy?: 'backdrop' | 'buttons';
  /** Takes the system's Back in place of `onClose`, where closing throws work away. */
  onBack?: () => void;
  children: ReactNode;
}

/**
 * A modal, open for as long as it is mounted: a bottom sheet on a phone. Escape, the backdrop and
 * the system's Back all call `onClose`. Mark the control that should take focus `data-autofocus`.
 */
export function Dialog(props: DialogProps): ReactElement {
  const { title, onClose, onBack = onClose, closedBy, children } = props;
  const { t } = useLingui();
  const ref = useRef<HTMLDialogElement>(null);
  const titleId = useId();
  useLayoutEffect(() => {
    const dialog = ref.current;
    if (!dialog) return undefined;
    const close = showModal(dialog);
    dialog.querySelector<HTMLElement>('[data-autofocus]')?.focus();
    return close;
  }, []);
  // Heard on the document, since the focus leaves the dialog when its control goes or is disabled.
  useEffect(() => {
    if (!closedBy) return undefined;
    const holdOpen = (event: KeyboardEvent): void => {
      const isOnTop = openDialogs.get().at(-1) === ref.current;
      const isInMenu = event.target instanceof Element && event.target.closest('[popover=auto]');
      if (event.key === 'Escape' && isOnTop && !isInMenu) event.preventDefault();
    };
    document.addEventListener('keydown', holdOpen, true);
    return () => document.removeEventListener('keydown', holdOpen, true);
  }, [closedBy]);
  return (
    <dialog
      ref={ref}
      className={classNames(frames.frame, styles.dialog)}
      aria-labelledby={titleId}
      onClose={({ target, currentTarget }) =>
        target === currentTarget && !currentTarget.open && onBack()
      }
      onMouseDown={({ target, currentTarget }) =>
        target === currentTarget && closedBy !== 'buttons' && onClose()
      }
    >
      <div className={styles.body}>
        <div className={styles.head}>
          <h2 id={titleId}>{withDigitGroups(title)}</h2>
          <IconButton icon={X} label={t`Close`} onClick={onClose} />
        </div>
        {children}
      </div>
    </dialog>
  );
}

export function ConfirmDialog({
  action,
  onConfirm,
  children,
  ...dialog
}: DialogProps & { action: string; onConfirm: () => void }): ReactElement {
  const confirm = (): void => {
    dialog.onClose();
    onConfirm();
  };
  return (
    <Dialog {...dialog}>
      <p>{children}</p>
      <Row end>
        <Button onClick={dialog.onClose} data-autofocus>
          <Trans>Cancel</Trans>
        </Button>
        <Button variant="danger" onClick={confirm}>
          {action}
        </Button>
      </Row>
    </Dialog>
  );
}
