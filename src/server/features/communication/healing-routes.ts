import * as v from 'valibot';
import { notFound } from '#domain/app-error.ts';
import { itemsOf } from '#domain/catalogue/items.ts';
import { pointsOf } from '#domain/catalogue/shown.ts';
import {
  type Gender,
  genderNamed,
  genders,
  organNamed,
  organsOf,
  regionOf,
  type Section,
  sectionNamed,
  sectionOf,
} from '#domain/communication/healing/body.ts';
import {
  type Condition,
  conditionsOn,
  searchConditions,
} from '#domain/communication/healing/conditions.ts';
import type { Locale } from '#domain/locale.ts';
import { type Route, route } from '../../http/route.ts';
import { readCatalogue } from '../catalogue/store.ts';
import { readWordedCatalogue } from '../catalogue/worded.ts';

/** A condition of both figures takes the category of the one that was asked for. */
function conditionView(condition: Condition, locale: Locale, asked: Gender = 'male') {
  const { id, name, description, gender, organ, emergency, affirmations, supplements } = condition;
  return {
    id,
    name: name[locale],
    description: description[locale],
    category: `${gender === 'both' ? asked : gender}-${sectionOf(organ)}`,
    gender,
    organ: regionOf(organ),
    emergency: emergency[locale] || null,
    affirmations: pointsOf(affirmations[locale]),
    recommended_supplements: supplements[locale],
  };
}

function placeIn(params: { gender: string; section: string }): [Gender, Section] {
  const [gender, section] = [genderNamed(params.gender), sectionNamed(params.section)];
  if (!gender || !section) throw notFound();
  return [gender, section];
}

export const routes: Route[] = [
  route({
    route: 'GET /healing/search',
    access: 'subscriber',
    summary:
      'The conditions whose name, everyday names or description, in either language, hold the words of q',
    input: v.object({
      q: v.optional(v.string(), ''),
      gender: v.optional(v.picklist([...genders, ''])),
    }),
    handle: async ({ db, caller, input: { q, gender }, locale }) =>
      searchConditions(await readWordedCatalogue(db, caller), gender || undefined, q).map(
        (condition) => conditionView(condition, locale, gender || undefined),
      ),
  }),
  route({
    route: 'GET /healing/:gender/:section',
    access: 'subscriber',
    summary: 'For each organ of a section, whether it has conditions',
    handle: async ({ db, params }) => {
      const [gender, section] = placeIn(params);
      const catalogue = await readCatalogue(db);
      return Object.fromEntries(
        organsOf[section].map((organ) => [
          regionOf(organ),
          conditionsOn(catalogue, gender, organ).length > 0,
        ]),
      );
    },
  }),
  route({
    route: 'GET /healing/:gender/:section/:organ',
    access: 'subscriber',
    summary: 'The conditions of one organ',
    handle: async ({ db, caller, params, locale }) => {
      const [gender, section] = placeIn(params);
      const organ = organNamed(section, params.organ);
      if (!organ) throw notFound();
      return conditionsOn(await readWordedCatalogue(db, caller), gender, organ).map((condition) =>
        conditionView(condition, locale, gender),
      );
    },
  }),
  route({
    route: 'GET /healing/:sym',
    access: 'subscriber',
    summary: 'One condition, by its id',
    handle: async ({ db, caller, params, locale }) => {
      const found = itemsOf(await readWordedCatalogue(db, caller), 'condition').find(
        ({ id }) => id === params.sym,
      );
      if (!found) throw notFound();
      return conditionView(found, locale);
    },
  }),
];
