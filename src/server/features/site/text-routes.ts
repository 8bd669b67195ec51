import * as v from 'valibot';
import { notFound } from '#domain/app-error.ts';
import { itemsOf } from '#domain/catalogue/items.ts';
import { countingNumber } from '#domain/fields.ts';
import { type Locale, locales } from '#domain/locale.ts';
import type { FirstPage } from '#domain/site/first-page.ts';
import { type Route, route } from '../../http/route.ts';
import { readCatalogue, readKind } from '../catalogue/store.ts';

/** The caller's language comes first, for a client that reads only the first translation. */
function readerFirst(locale: Locale): Locale[] {
  return [locale, ...locales.filter((other) => other !== locale)];
}

export const routes: Route[] = [
  route({
    route: 'GET /first-page',
    access: 'public',
    summary: 'What a visitor reads at `/`, with the questions that are marked for it',
    handle: async ({ db }): Promise<FirstPage> => {
      const [page = null] = await readKind(db, 'firstPage');
      const marked = (await readKind(db, 'faq')).filter(({ onFirstPage }) => onFirstPage);
      return {
        page,
        questions: marked.map(({ id, question, answer }) => ({ id, question, answer })),
      };
    },
  }),
  route({
    route: 'GET /catalogue/public',
    access: 'public',
    summary: 'The part of the catalogue that needs no subscription: the FAQ and the terms',
    handle: async ({ db }) =>
      (await readCatalogue(db)).filter(({ kind }) => kind === 'faq' || kind === 'terms'),
  }),
  route({
    route: 'GET /faq',
    access: 'public',
    summary:
      'The general questions, or with isSalMagicFAQ=true those on pure tones and other sources',
    input: v.object({
      isSalMagicFAQ: v.optional(v.picklist(['true', 'false']), 'false'),
      limit: v.optional(countingNumber),
    }),
    handle: async ({ db, input, locale }) =>
      itemsOf(await readCatalogue(db), 'faq')
        .filter(({ isSalMagicFAQ }) => String(isSalMagicFAQ) === input.isSalMagicFAQ)
        .slice(0, input.limit)
        .map(({ id, isSalMagicFAQ, question, answer }) => ({
          id,
          isSalMagicFAQ,
          translations: readerFirst(locale).map((each) => ({
            id: `${id}-${each}`,
            locale: each,
            question: question[each],
            answer: answer[each],
          })),
        })),
  }),
  route({
    route: 'GET /terms-and-conditions',
    access: 'public',
    summary: 'The terms, with their version and date',
    handle: async ({ db, locale }) => {
      const [terms] = itemsOf(await readCatalogue(db), 'terms');
      if (!terms) throw notFound();
      const { id, version, updatedAt, html } = terms;
      const translations = readerFirst(locale).map((each) => ({ locale: each, html: html[each] }));
      return { id, version, updatedAt, translations };
    },
  }),
  route({
    route: 'GET /description/:slug',
    access: 'subscriber',
    summary: 'The text that introduces a programme',
    handle: async ({ db, params, locale }) => {
      const item = itemsOf(await readCatalogue(db), 'description').find(
        ({ id }) => id === params.slug,
      );
      if (!item) throw notFound();
      return { id: item.id, content: item.content[locale] };
    },
  }),
  route({
    route: 'GET /video-tutorial/:slug',
    access: 'subscriber',
    summary: 'The address of a tutorial video',
    handle: async ({ db, params, locale }) => {
      const item = itemsOf(await readCatalogue(db), 'tutorial').find(
        ({ id }) => id === params.slug,
      );
      if (!item) throw notFound();
      return { id: item.id, url: item.url[locale] };
    },
  }),
];
