import * as v from 'valibot';
import { catalogueItem, type CatalogueKind } from '../catalogue/items.ts';

export const fileControls = ['audio', 'video', 'image', 'captions'] as const;
export type FileControl = (typeof fileControls)[number];
const textControls = ['line', 'paragraph', 'html', 'points'] as const;
export type TextControl = (typeof textControls)[number];
const namedControls = v.picklist([...textControls, ...fileControls, 'colour', 'day']);

export const catalogueKinds = catalogueItem.options.map(({ entries }) => entries.kind.literal);
export const catalogueKind = v.picklist(catalogueKinds);

/** What the editor draws for a field. An optional one may be left empty, and is then `empty`. */
export type Shape = { optional: boolean; empty?: null } & (
  | { control: TextControl }
  | { control: FileControl }
  | { control: 'colour' | 'day' | 'text' | 'flag' }
  | { control: 'number'; schema: v.GenericSchema }
  | { control: 'reference'; of: CatalogueKind }
  | { control: 'choice'; options: (string | number)[] }
  | { control: 'byLanguage'; each: Shape }
  | { control: 'list'; each: Shape }
  | { control: 'group'; fields: Record<string, Shape> }
);
export type ShapeOf<C extends Shape['control']> = Shape & { control: C };

/** As much of valibot's schemas as the editor reads. */
interface Schema extends v.GenericSchema {
  wrapped?: Schema;
  item?: Schema;
  entries?: Record<string, Schema>;
  options?: unknown;
}

/** It throws for a schema that has no control, so that no field is silently left out. */
export function shapeOf(schema: Schema, path = ''): Shape {
  const { type, wrapped, item, entries, options } = schema;
  if (wrapped) {
    const inner = shapeOf(wrapped, path);
    return { ...inner, optional: true, empty: type === 'optional' ? inner.empty : null };
  }
  const optional = false;
  const { control, of }: Record<string, unknown> = v.getMetadata(schema);
  if (v.is(namedControls, control)) return { optional, control };
  if (control === 'reference' && v.is(catalogueKind, of)) return { optional, control, of };
  if (control === undefined) {
    if (type === 'string') return { optional, control: 'text' };
    if (type === 'number') return { optional, control: 'number', schema };
    if (type === 'boolean') return { optional, control: 'flag' };
    if (v.is(v.array(v.union([v.string(), v.number()])), options)) {
      return { optional, control: 'choice', options };
    }
    if (item) return { optional, control: 'list', each: shapeOf(item, path) };
    if (entries?.ar && entries.en) {
      return { optional, control: 'byLanguage', each: shapeOf(entries.ar, path) };
    }
    if (entries) return groupOf(entries, path);
  }
  throw new Error(`The editor has no control for ${path}`);
}

function groupOf(entries: Record<string, Schema>, path: string): ShapeOf<'group'> {
  const fields = Object.entries(entries).map(([name, each]) => {
    return [name, shapeOf(each, `${path}.${name}`)];
  });
  return { optional: false, control: 'group', fields: Object.fromEntries(fields) };
}

const shapes = new Map<CatalogueKind, ShapeOf<'group'>>();

/** A kind's fields, less the `kind` and `id` that name an item. */
export function shapeOfKind(kind: CatalogueKind): ShapeOf<'group'> {
  const known = shapes.get(kind);
  if (known) return known;
  const schema = catalogueItem.options.find(({ entries }) => entries.kind.literal === kind);
  const { kind: _, id: __, ...entries }: Record<string, Schema> = schema?.entries ?? {};
  const shape = groupOf(entries, kind);
  shapes.set(kind, shape);
  return shape;
}

/** The fields of a list's row that the editor fills in: its id, and its place in the list. */
export const automaticFields = ['id', 'order'];

export function fieldsIn(value: unknown): Record<string, unknown> {
  return typeof value === 'object' ? { ...value } : {};
}

export function entriesIn(value: unknown): unknown[] {
  return Array.isArray(value) ? value : [];
}

export function textIn(value: unknown): string {
  return typeof value === 'string' || typeof value === 'number' ? String(value) : '';
}
