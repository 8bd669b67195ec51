import {
  type Announcements,
  type CollisionDetection,
  DndContext,
  type DragEndEvent,
  PointerSensor,
  type UniqueIdentifier,
  useSensor,
  useSensors,
} from '@dnd-kit/core';
import {
  arrayMove,
  SortableContext,
  useSortable,
  verticalListSortingStrategy,
} from '@dnd-kit/sortable';
import { useLingui } from '@lingui/react/macro';
import { ArrowDown, ArrowUp } from 'lucide-react';
import {
  createContext,
  type CSSProperties,
  memo,
  type ReactElement,
  type ReactNode,
  use,
  useMemo,
  useRef,
  useState,
} from 'react';
import { createPortal } from 'react-dom';
import { appRoot } from './app-root.ts';
import { type Crossing, dropAcross, markParentAt } from './drop-places.ts';
import type { MenuItem } from './menu.tsx';
import { type Mover, SortableHandle } from './sortable-handle.tsx';

const MoverContext = createContext<Mover | undefined>(undefined);
const RowsContext = createContext<ReactNode>(null);
const pointer = { activationConstraint: { distance: 4 } };

type Rects = Parameters<CollisionDetection>[0]['droppableRects'];

/** The rows, nearest to this height first. Centres would not do: a row may be screens tall. */
function rowsNear(rects: Rects, y: number): { id: UniqueIdentifier; distance: number }[] {
  return [...rects]
    .map(([id, { top, bottom }]) => ({ id, distance: Math.max(top - y, y - bottom) }))
    .sort((a, b) => a.distance - b.distance);
}

/** The same ids give the same list, so that an edit to one row leaves the others alone. */
function useIds(items: { id: string }[]): string[] {
  const [ids, setIds] = useState(() => items.map(({ id }) => id));
  if (ids.length === items.length && items.every(({ id }, at) => id === ids[at])) return ids;
  const fresh = items.map(({ id }) => id);
  setIds(fresh);
  return fresh;
}

interface SortableProps {
  items: { id: string }[];
  /**
   * Given the whole new order, and the stretch of it that changed. Keep it stable, or every row
   * redraws with the list.
   */
  onReorder: (ids: string[], changed: string[]) => void;
  /** Keep it stable too. */
  crossing?: Crossing;
  children: ReactNode;
}

function Rows(): ReactNode {
  return use(RowsContext);
}

const Dragging = memo(function Dragging({
  ids,
  onReorder,
  crossing,
}: { ids: string[] } & Pick<SortableProps, 'onReorder' | 'crossing'>): ReactElement {
  const { t } = useLingui();
  const voice = useRef<HTMLParagraphElement>(null);
  const sensors = useSensors(useSensor(PointerSensor, pointer));

  const mover = useMemo<Mover>(
    () => ({
      total: ids.length,
      move(from, to) {
        const order = arrayMove(ids, from, to);
        if (from !== to) onReorder(order, order.slice(Math.min(from, to), Math.max(from, to) + 1));
      },
      say: (words) => voice.current?.replaceChildren(words),
    }),
    [ids, onReorder],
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
    return { announcements, screenReaderInstructions: { draggable }, container: appRoot() };
  }, [ids, t]);

  // A drop goes where the finger lifts. dnd-kit knows only where it last drew, which on a slow
  // phone is some way behind.
  const drag = useRef<{ rects: Rects; y: number; liftedAt: number }>({
    rects: new Map(),
    y: 0,
    liftedAt: 0,
  });
  const rowAtPointer: CollisionDetection = ({ droppableRects, pointerCoordinates }) => {
    drag.current.rects = droppableRects;
    drag.current.y = pointerCoordinates?.y ?? 0;
    return rowsNear(droppableRects, drag.current.y);
  };
  const onDragStart = (): void => {
    const note = ({ clientY }: PointerEvent): void => void (drag.current.liftedAt = clientY);
    addEventListener('pointerup', note, { capture: true, once: true });
  };
  const onDragEnd = ({ active }: DragEndEvent): void => {
    if (crossing && dropAcross(crossing, String(active.id), drag.current.liftedAt)) return;
    const [over] = rowsNear(drag.current.rects, drag.current.liftedAt);
    const [from, to] = [ids.indexOf(String(active.id)), ids.indexOf(String(over?.id))];
    if (from >= 0 && to >= 0) mover.move(from, to);
  };
  return (
    <DndContext
      sensors={sensors}
      collisionDetection={rowAtPointer}
      accessibility={accessibility}
      onDragStart={onDragStart}
      onDragMove={() => crossing && markParentAt(crossing, drag.current.y)}
      onDragCancel={() => crossing && markParentAt(crossing, NaN)}
      onDragEnd={onDragEnd}
    >
      <SortableContext items={ids} strategy={verticalListSortingStrategy}>
        <MoverContext value={mover}>
          <Rows />
        </MoverContext>
      </SortableContext>
      {createPortal(
        <p
          ref={voice}
          aria-live="assertive"
          className="visually-hidden"
          style={{ position: 'fixed' }}
        />,
        appRoot(),
      )}
    </DndContext>
  );
});

/** A list that can be reordered by touch, mouse and keyboard. Each row calls `useSortableRow`. */
export function Sortable({ items, children, ...rest }: SortableProps): ReactElement {
  // The rows reach the list through a context, so that dnd-kit, which is costly to redraw, redraws
  // only when the order changes.
  return (
    <RowsContext value={children}>
      <Dragging ids={useIds(items)} {...rest} />
    </RowsContext>
  );
}

export interface SortableRow {
  /** Spread these on the row's element. */
  rowProps: {
    ref: (element: HTMLElement | null) => void;
    style: CSSProperties;
    'data-row': string;
  };
  /** This and `moves` stay the same during a drag, so a row's memoised content is not redrawn. */
  handle: ReactElement;
  /** Move up and down, for the row's menu: dragging is hard for some hands. */
  moves: (MenuItem | false)[];
}

export function useSortableRow(id: string, name: string): SortableRow {
  const { t } = useLingui();
  const mover = use(MoverContext);
  if (!mover) throw new Error('A sortable row was drawn outside a Sortable');
  const {
    attributes,
    listeners,
    setNodeRef,
    setActivatorNodeRef,
    transform,
    transition,
    isDragging,
    index,
  } = useSortable({ id, attributes: { roleDescription: t`movable` } });
  const style: CSSProperties = {
    // Up and down only, which also makes it the same in both directions of text.
    transform: transform ? `translateY(${transform.y}px)` : undefined,
    transition,
    ...(isDragging && { position: 'relative', zIndex: 2, boxShadow: 'var(--shadow)' }),
  };
  const controls = useMemo(() => {
    const by = (step: number) => () => mover.move(index, index + step);
    const button = { ref: setActivatorNodeRef, ...attributes, ...listeners };
    return {
      handle: <SortableHandle {...{ name, index, mover, button }} />,
      moves: [
        index > 0 && { label: t`Move up`, icon: ArrowUp, run: by(-1) },
        index < mover.total - 1 && { label: t`Move down`, icon: ArrowDown, run: by(1) },
      ],
    };
  }, [attributes, listeners, setActivatorNodeRef, name, index, mover, t]);
  return { rowProps: { ref: setNodeRef, style, 'data-row': id }, ...controls };
}
