import { ChevronDown, EllipsisVertical, type LucideIcon } from 'lucide-react';
import {
  type KeyboardEvent,
  type ReactElement,
  useId,
  useLayoutEffect,
  useRef,
  useState,
} from 'react';
import { Button, IconButton } from './button.tsx';
import styles from './menu.module.css';
import { closeOnBack } from './overlays.ts';

export interface MenuItem {
  label: string;
  icon: LucideIcon;
  run: () => void;
  danger?: boolean;
}

interface MenuProps {
  label: string;
  /** Shows the label on its button, in place of three dots. */
  showsLabel?: boolean;
  /** False entries are left out. */
  items: (MenuItem | false | undefined)[];
}

function moveFocus(event: KeyboardEvent<HTMLElement>): void {
  const items = [...event.currentTarget.querySelectorAll('button')];
  const at = items.findIndex((item) => item === document.activeElement);
  const targets: Record<string, number> = { ArrowDown: at + 1, ArrowUp: at - 1, Home: 0, End: -1 };
  const target = targets[event.key];
  if (event.key === 'Tab') event.currentTarget.hidePopover();
  if (target === undefined) return;
  event.preventDefault();
  items.at(target % items.length)?.focus();
}

function Popup({
  id,
  label,
  items,
  onClosed,
}: MenuProps & { id: string; onClosed: () => void }): ReactElement {
  const ref = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const popup = ref.current;
    const opener = popup?.previousElementSibling;
    if (!popup || !opener) return undefined;
    const button = opener.getBoundingClientRect();
    popup.showPopover();
    const { clientWidth, dir } = document.documentElement;
    const fitsBelow = button.bottom + popup.offsetHeight < innerHeight;
    const end = dir === 'rtl' ? button.left : clientWidth - button.right;
    popup.style.setProperty(
      '--top',
      `${Math.max(0, fitsBelow ? button.bottom : button.top - popup.offsetHeight)}px`,
    );
    popup.style.setProperty('--end', `${Math.min(end, clientWidth - popup.offsetWidth)}px`);
    popup.querySelector('button')?.focus();

    const close = (): void => void popup.togglePopover(false);
    // iOS 17 to 18.2 does not close a popover for a tap outside it.
    const closeIfOutside = (event: Event): void => {
      if (!event.composedPath().some((one) => one === popup || one === opener)) close();
    };
    document.addEventListener('pointerdown', closeIfOutside);
    const forget = closeOnBack(close);
    return () => {
      document.removeEventListener('pointerdown', closeIfOutside);
      forget();
    };
  }, []);
  return (
    <div
      ref={ref}
      id={id}
      popover="auto"
      role="menu"
      aria-label={label}
      className={styles.menu}
      onToggle={({ newState }) => newState === 'closed' && onClosed()}
      onKeyDown={moveFocus}
    >
      {items
        .filter((item) => typeof item === 'object')
        .map(({ label, icon: Icon, run, danger }) => (
          <button
            key={label}
            type="button"
            role="menuitem"
            className={danger ? styles.danger : undefined}
            onClick={() => {
              ref.current?.hidePopover();
              onClosed();
              run();
            }}
          >
            <Icon />
            {label}
          </button>
        ))}
    </div>
  );
}

/** A button that opens a list of actions. The list exists only while open: a page may have thousands. */
export function Menu({ label, showsLabel, items }: MenuProps): ReactElement {
  const [open, setOpen] = useState(false);
  const id = useId();
  const opener = {
    'aria-haspopup': 'menu',
    'aria-expanded': open,
    popoverTarget: open ? id : undefined,
    popoverTargetAction: 'show',
    onClick: () => setOpen(!open),
  } as const;
  return (
    <>
      {showsLabel ? (
        <Button {...opener}>
          {label} <ChevronDown />
        </Button>
      ) : (
        <IconButton icon={EllipsisVertical} label={label} {...opener} />
      )}
      {open && <Popup id={id} label={label} items={items} onClosed={() => setOpen(false)} />}
    </>
  );
}
