import * as v from 'valibot';
import { expect, test } from 'vitest';
import { fieldLabels, kindLabels } from '#client/features/admin/labels.ts';
import { titleOf } from '#domain/admin/entry.ts';
import { readItem } from '#domain/admin/read-item.ts';
import { automaticFields, catalogueKinds, shapeOf, shapeOfKind } from '#domain/admin/shape.ts';
import { catalogueItem } from '#domain/catalogue/items.ts';
import { starterItems } from '#server/features/catalogue/store.ts';

const namesIn = ({ fields = {}, each }) =>
  each
    ? namesIn(each)
    : Object.entries(fields).flatMap(([name, inner]) => [name, ...namesIn(inner)]);

test.for(catalogueItem.options.map(({ entries }) => [entries.kind.literal, entries]))(
  'the editor has a control and a label for every field of %s',
  ([kind, entries]) => {
    const shape = shapeOfKind(kind);
    expect(['kind', 'id', ...Object.keys(shape.fields)].sort()).toEqual(
      Object.keys(entries).sort(),
    );
    expect(kindLabels).toHaveProperty(kind);
    expect(
      namesIn(shape).filter((name) => !fieldLabels[name] && !automaticFields.includes(name)),
    ).toEqual([]);
  },
);

test('a field that the editor cannot draw is named', () => {
  const odd = [
    v.record(v.string(), v.string()),
    v.union([v.string(), v.number()]),
    v.pipe(v.string(), v.metadata({ control: 'map' })),
  ];
  for (const field of odd) {
    expect(() => shapeOf(v.object({ field }), 'kind')).toThrow('no control for kind.field');
  }
});

test('every starter item passes through the editor unchanged', () => {
  const items = starterItems();
  const hasItem = (of, id) => items.some((item) => item.kind === of && item.id === id);
  expect(items.length).toBeGreaterThan(catalogueKinds.length);
  for (const item of items) {
    const { fields, faults } = readItem(item.kind, item, {
      hasItem,
      hasFile: (_, url) => url.startsWith('/media/'),
    });
    expect([item.id, ...faults.keys()]).toEqual([item.id]);
    expect(v.parse(catalogueItem, { kind: item.kind, id: item.id, ...fields })).toEqual(item);
  }
});

test('every starter item is listed by a name, and none by its key', () => {
  expect(starterItems().filter((item) => titleOf(item).ar === item.id)).toEqual([]);
});
