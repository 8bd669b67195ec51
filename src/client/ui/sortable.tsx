import {
  type Announcements,
  closestCenter,
  DndContext,
  type DragEndEvent,
  KeyboardSensor,
  PointerSensor,
  useSensor,
  useSensors,
} from '@dnd-kit/core';
import {
  arrayMove,
  SortableContext,
  sortableKeyboardCoordinates,
  useSortable,
  verticalListSortingStrategy,
} from '@dnd-kit/sortable';
import { useLingui } from '@lingui/react/macro';
import { ArrowDown, ArrowUp, GripVertical } from 'lucide-react';
import {
  createContext,
  type CSSProperties,
  type ReactElement,
  type ReactNode,
  use,
  useCallback,
  useMemo,
} from 'react';
import { IconButton } from './button.tsx';
import type { MenuItem } from './menu.tsx';
import styles from './sortable.module.css';

const Move = createContext<(from: number, to: number) => void>(() => undefined);
const pointer = { activationConstraint: { distance: 4 } };
const keyboard = { coordinateGetter: sortableKeyboardCoordinates, scrollBehavior: 'auto' } as const;

interface SortableProps {
  items: { id: string }[];
  /** Keep it stable, or every row redraws with the list. */
  onReorder: (ids: string[]) => void;
  children: ReactNode;
}

/** A list that can be reordered by touch, mouse and keyboard. Each row calls `useSortableRow`. */
export function Sortable({ items, onReorder, children }: SortableProps): ReactElement {
  const { t } = useLingui();
  // The same ids give the same list, so that an edit to one row leaves the others alone.
  const order = items.map(({ id }) => id).join();
  const ids = useMemo(() => (order ? order.split(',') : []), [order]);
  const move = useCallback(
    (from: number, to: number) => onReorder(arrayMove(ids, from, to)),
    [ids, onReorder],
  );
  const sensors = useSensors(
    useSensor(PointerSensor, pointer),
    useSensor(KeyboardSensor, keyboard),
  );

  const accessibility = useMemo(() => {
    const place = (id: string | number | undefined): string | undefined => {
      const [position, total] = [ids.indexOf(String(id)) + 1, ids.length];
      return position ? t`Position ${position} of ${total}` : undefined;
    };
    const announcements: Announcements = {
      onDragStart: ({ active }) => place(active.id),
      onDragOver: ({ over }) => place(over?.id),
      onDragEnd: () => t`Moved`,
      onDragCancel: () => t`Move cancelled`,
    };
    const draggable = t`Press Space to pick this up, the arrow keys to move it, and Space to put it down.`;
    return { announcements, screenReaderInstructions: { draggable }, container: document.body };
  }, [ids, t]);

  const onDragEnd = ({ active, over }: DragEndEvent): void => {
    if (over && over.id !== active.id)
      move(ids.indexOf(String(active.id)), ids.indexOf(String(over.id)));
  };
  return (
    <DndContext
      sensors={sensors}
      collisionDetection={closestCenter}
      accessibility={accessibility}
      onDragEnd={onDragEnd}
    >
      <SortableContext items={ids} strategy={verticalListSortingStrategy}>
        <Move value={move}>{children}</Move>
      </SortableContext>
    </DndContext>
  );
}

interface SortableRow {
  /** Spread these on the row's element. */
  rowProps: { ref: (element: HTMLElement | null) => void; style: CSSProperties };
  handle: ReactElement;
  /** Move up and down, for the row's menu: dragging is hard for some hands. */
  moves: (MenuItem | false)[];
}

export function useSortableRow(id: string, name: string): SortableRow {
  const { t } = useLingui();
  const move = use(Move);
  const {
    attributes,
    listeners,
    setNodeRef,
    setActivatorNodeRef,
    transform,
    transition,
    isDragging,
    index,
    items,
  } = useSortable({ id, attributes: { roleDescription: t`movable` } });
  const style: CSSProperties = {
    // Up and down only, which also makes it the same in both directions of text.
    transform: transform ? `translateY(${transform.y}px)` : undefined,
    transition,
    ...(isDragging && { position: 'relative', zIndex: 2, boxShadow: 'var(--shadow)' }),
  };
  return {
    rowProps: { ref: setNodeRef, style },
    handle: (
      <IconButton
        ref={setActivatorNodeRef}
        icon={GripVertical}
        label={t`Reorder ${name}`}
        className={styles.handle}
        {...attributes}
        {...listeners}
      />
    ),
    moves: [
      index > 0 && { label: t`Move up`, icon: ArrowUp, run: () => move(index, index - 1) },
      index < items.length - 1 && {
        label: t`Move down`,
        icon: ArrowDown,
        run: () => move(index, index + 1),
      },
    ],
  };
}
