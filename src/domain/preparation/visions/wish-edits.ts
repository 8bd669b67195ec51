import type { Editor } from '../../documents/editor.ts';
import { reordered } from '../../documents/ordering.ts';
import { undrafted } from '../../documents/parts.ts';
import type { Vision, Wish } from './vision.ts';

type VisionEditor = Editor<Vision, { wishes: Wish }>;

/** When a wish is reworded, by an edit or from a conflict, its picks are reworded too. */
export function rewordPicks(draft: Vision, before: Vision): void {
  const wishes = undrafted(draft.wishes);
  if (wishes === before.wishes) return;
  const formerNames = new Map(before.wishes.map(({ id, name }) => [id, name]));
  const names = new Set(wishes.map(({ name }) => name));
  for (const { id, name } of wishes) {
    const former = formerNames.get(id);
    if (former === undefined || names.has(former)) continue;
    for (const picks of [draft.top20, draft.top10]) {
      if (picks?.includes(former)) picks[picks.indexOf(former)] = name;
    }
  }
}

/** Makes the list this one. A wish is known by its id or its words; one left out goes to the trash. */
export function setWishes(vision: VisionEditor, wanted: Wish[]): void {
  const stored = undrafted(vision.data.wishes);
  const byId = new Map(stored.map((wish) => [wish.id, wish]));
  const byName = new Map(stored.map((wish) => [wish.name, wish]));
  const order = wanted.map(({ id, name }) => {
    const known = byId.get(id) ?? byName.get(name);
    if (!known) vision.data.wishes.push({ id, name });
    else if (known.name !== name) vision.edit(vision.part('wishes', known.id), { name });
    return known?.id ?? id;
  });
  const kept = new Set(order);
  for (const { id } of stored) if (!kept.has(id)) vision.trash('wishes', id);
  vision.data.wishes = reordered(vision.data.wishes, order);
}
