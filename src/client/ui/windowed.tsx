import {
  createContext,
  type HTMLAttributes,
  type KeyboardEvent,
  type ReactElement,
  type ReactNode,
  type SyntheticEvent,
  use,
  useEffect,
  useEffectEvent,
  useLayoutEffect,
  useRef,
  useState,
} from 'react';
import { flushSync } from 'react-dom';
import { type Range, rangeWithin, slotsOf, type Used } from './window-slots.ts';

/** How far past each edge of the screen rows are drawn. */
const MARGIN_PX = 500;
/** How far the page scrolls before that is worked out again. */
const STEP_PX = 120;

interface Area {
  /** Measured heights by row id. A height is valid only while its row's estimate is unchanged. */
  heights: Map<string, { guess: number; height: number }>;
  lists: Set<() => void>;
}

const AreaContext = createContext<Area | undefined>(undefined);
const PinnedContext = createContext<readonly string[] | undefined>(undefined);

/** While `active`, each `WindowedList` inside draws only its rows that are near the screen. */
export function WindowedArea({
  active,
  pinned,
  children,
}: {
  active: boolean;
  /** The ids of rows to draw wherever they are, so that the page can scroll to them. */
  pinned?: readonly string[];
  children: ReactNode;
}): ReactElement {
  const [area] = useState<Area>(() => ({ heights: new Map(), lists: new Set() }));
  useEffect(() => {
    if (!active) return undefined;
    let updatedAt = scrollY;
    const update = (): void => {
      updatedAt = scrollY;
      for (const list of area.lists) list();
    };
    const onScroll = (): void => {
      if (Math.abs(scrollY - updatedAt) >= STEP_PX) update();
    };
    const observer = new ResizeObserver(update);
    observer.observe(document.body);
    addEventListener('scroll', onScroll, { passive: true });
    addEventListener('resize', update);
    return () => {
      observer.disconnect();
      removeEventListener('scroll', onScroll);
      removeEventListener('resize', update);
    };
  }, [active, area]);
  return (
    <AreaContext value={active ? area : undefined}>
      <PinnedContext value={pinned}>{children}</PinnedContext>
    </AreaContext>
  );
}

interface WindowedListProps<Item> extends Omit<HTMLAttributes<HTMLElement>, 'children'> {
  as?: 'div' | 'ul';
  items: Item[];
  /** The space between rows, in pixels. Rows have no margins. */
  gap?: number;
  /** A row's likely height, used until it has been drawn. */
  guess: (item: Item) => number;
  /** One element, keyed by the item's id. It may hold a list of its own. */
  children: (item: Item, index: number) => ReactElement;
}

function rowsIn(list: HTMLElement | null): HTMLElement[] {
  return [...(list?.children ?? [])].filter((row) => row instanceof HTMLElement);
}

/**
 * A list that scrolls with the page, with blank space in place of far rows. The row last used stays
 * drawn wherever it is, so that it keeps its focus, drag or dialog.
 */
export function WindowedList<Item extends { id: string }>({
  as: List = 'div',
  items,
  gap = 0,
  guess,
  children,
  ...rest
}: WindowedListProps<Item>): ReactElement {
  const area = use(AreaContext);
  const pinned = use(PinnedContext);
  const list = useRef<HTMLDivElement & HTMLUListElement>(null);
  // Until an area that has just become active is measured, what was drawn stays.
  const [range, setRange] = useState<Range>({ from: 0, to: area ? 0 : items.length });
  const [used, setUsed] = useState<Used>();

  function heightOf(item: Item): number {
    const [known, guessed] = [area?.heights.get(item.id), guess(item)];
    return gap + (known?.guess === guessed ? known.height : guessed);
  }
  const slots = area
    ? slotsOf(items, range, used, heightOf, pinned)
    : items.map((item, index) => ({ item, index }));

  const update = useEffectEvent(() => {
    if (!area || !list.current) return;
    const rows = rowsIn(list.current);
    slots.forEach((slot, at) => {
      const height = rows[at]?.getBoundingClientRect().height;
      if (height && 'item' in slot)
        area.heights.set(slot.item.id, { guess: guess(slot.item), height });
    });
    const { top } = list.current.getBoundingClientRect();
    const next = rangeWithin(items, -top - MARGIN_PX, -top + innerHeight + MARGIN_PX, heightOf);
    if (next.from !== range.from || next.to !== range.to) setRange(next);
  });
  useLayoutEffect(() => {
    const listener = (): void => update();
    listener();
    area?.lists.add(listener);
    return () => void area?.lists.delete(listener);
  }, [area, items.length]);

  function noteUse({ target }: SyntheticEvent, reach = 0): void {
    // A tapped checkbox has no focus, drag or dialog that its row must stay drawn for.
    if (!(target instanceof Element) || target.matches('[type=checkbox]:not(:focus-visible)'))
      return;
    const slot = slots[rowsIn(list.current).findIndex((row) => row.contains(target))];
    if (!slot || !('item' in slot)) return;
    const { id } = slot.item;
    if (id !== used?.id || reach > used.reach) setUsed({ id, reach });
  }

  // Focus is about to move, so its next row must be there. A tap draws none, which could move the page.
  function drawNeighbours(event: KeyboardEvent): void {
    if (area && /^(Tab|ArrowUp|ArrowDown)$/.test(event.key)) flushSync(() => noteUse(event, 1));
  }

  const Space = List === 'ul' ? 'li' : 'div';
  return (
    <List
      {...rest}
      ref={list}
      style={{ display: 'flex', flexDirection: 'column', gap }}
      onFocus={noteUse}
      onPointerDown={noteUse}
      onKeyDownCapture={drawNeighbours}
    >
      {slots.map((slot, at) =>
        'item' in slot ? (
          children(slot.item, slot.index)
        ) : (
          // The browser holds the scroll position by a real row, since a space changes size.
          <Space
            key={at}
            aria-hidden
            style={{ blockSize: slot.space - gap, overflowAnchor: 'none' }}
          />
        ),
      )}
    </List>
  );
}
