import { createContext, use, useMemo } from 'react';
import * as v from 'valibot';
import { useDraft } from '#client/data/use-draft.ts';
import { useViewer } from '#client/data/use-reader.ts';
import { useMediaQuery } from '#client/ui/use-media-query.ts';
import type { Aspect, Goal } from '#domain/plans/plan.ts';
import type { PlanDocument, Viewer } from '#domain/plans/viewer.ts';

/** How this device draws a plan. None of it is synced. */
export interface OutlineView {
  viewer: Viewer;
  /** Whether actions are a table. They are cards otherwise. */
  wide: boolean;
  /** The aspects and goals that show only their heading. */
  folded: ReadonlySet<string>;
  setFolded(ids: string[]): void;
  /** Likely heights in pixels, for the parts that are too far away to be drawn. */
  guess: { action(): number; goal(goal: Goal): number; aspect(aspect: Aspect): number };
}

export const OutlineViewContext = createContext<OutlineView | undefined>(undefined);

export function useOutlineView(): OutlineView {
  const view = use(OutlineViewContext);
  if (!view) throw new Error('A part of a plan was drawn outside its page');
  return view;
}

const HEADING_PX = 46;
const FORM_PX = 60;
const ids = v.array(v.string());

export function useNewOutlineView(doc: PlanDocument): OutlineView {
  const viewer = useViewer(doc);
  const wide = useMediaQuery('(min-width: 70rem)');
  const [stored, store] = useDraft(`${doc.id}.folded`, ids);
  return useMemo(() => {
    const folded = new Set(stored);
    const action = (): number => (wide ? 45 : 108);
    const goal = ({ id, actions }: Goal): number =>
      HEADING_PX + (folded.has(id) ? 0 : actions.length * action() + FORM_PX);
    const aspect = ({ id, goals }: Aspect): number =>
      HEADING_PX + (folded.has(id) ? 0 : goals.reduce((sum, one) => sum + goal(one), FORM_PX));
    const setFolded = (next: string[]): void => store(next.length ? next : undefined);
    return { viewer, wide, folded, setFolded, guess: { action, goal, aspect } };
  }, [viewer, wide, stored, store]);
}
