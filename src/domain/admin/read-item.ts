import type { MessageDescriptor } from '@lingui/core';
import { msg } from '@lingui/core/macro';
import * as v from 'valibot';
import { isCalendarDate } from '../calendar-date.ts';
import { embedOf } from '../catalogue/embeds.ts';
import type { CatalogueKind } from '../catalogue/items.ts';
import { trimmedText } from '../fields.ts';
import { limits } from '../limits.ts';
import { locales } from '../locale.ts';
import { fitsIn } from '../text/characters.ts';
import { readNumber } from '../text/numbers.ts';
import { withParagraphs } from './markup.ts';
import {
  entriesIn,
  fieldsIn,
  type FileControl,
  type Shape,
  shapeOfKind,
  type TextControl,
  textIn,
} from './shape.ts';

/** What an item may point at. */
export interface Surroundings {
  hasItem(kind: CatalogueKind, id: string): boolean;
  hasFile(control: FileControl, url: string): boolean;
}

/** What is wrong, by the field's path, such as `mediaFiles.0.name.en`. */
export type Faults = Map<string, MessageDescriptor>;

interface Reading extends Surroundings {
  faults: Faults;
}

const LONGEST_HTML = 5 * limits.longText;
const MOST_ROWS = 200;
const needed = msg`Fill this in.`;

const clean = (value: unknown): string => v.parse(trimmedText, textIn(value));

function isBlank(value: unknown): boolean {
  if (typeof value === 'boolean') return false;
  return typeof value === 'object' ? Object.values(fieldsIn(value)).every(isBlank) : !clean(value);
}

function lengthFault(text: string, limit: number): MessageDescriptor | undefined {
  return fitsIn(text, limit) ? undefined : msg`Shorten it to ${limit} characters.`;
}

/** A name is needed. A longer text may be left out, but not in one language alone. */
function readTexts(control: TextControl, value: unknown, path: string, faults: Faults): unknown {
  const limit = { line: limits.line, html: LONGEST_HTML }[String(control)] ?? limits.longText;
  const texts = locales.map((locale) => {
    const text = clean(fieldsIn(value)[locale]);
    const missing = isBlank(value)
      ? control === 'line' && needed
      : msg`Write it in both languages.`;
    const fault = text ? lengthFault(text, limit) : missing;
    if (fault) faults.set(`${path}.${locale}`, fault);
    return [locale, control === 'html' ? withParagraphs(text) : text];
  });
  return Object.fromEntries(texts);
}

function faultOf(shape: Shape, text: string, reading: Reading): MessageDescriptor | undefined {
  const unless = (isSound: boolean, fault: MessageDescriptor) => (isSound ? undefined : fault);
  switch (shape.control) {
    case 'video':
      return unless(
        reading.hasFile('video', text) || embedOf(text) !== undefined,
        msg`Upload a video, or give the address of one on YouTube or Vimeo.`,
      );
    case 'audio':
    case 'image':
    case 'captions':
      return unless(reading.hasFile(shape.control, text), msg`Upload a file.`);
    case 'reference':
      return unless(reading.hasItem(shape.of, text), msg`Choose one from the list.`);
    case 'choice':
      return unless(shape.options.map(String).includes(text), msg`Choose one from the list.`);
    case 'number':
      return unless(v.is(shape.schema, readNumber(text)), msg`Write a number above zero.`);
    case 'colour':
      return unless(v.is(v.pipe(v.string(), v.hexColor()), text), msg`Choose a colour.`);
    case 'day':
      return unless(isCalendarDate(text.slice(0, 10)), msg`Choose a date.`);
    default:
      return text ? lengthFault(text, limits.line) : needed;
  }
}

function read(shape: Shape, value: unknown, path: string, reading: Reading): unknown {
  const inner = (each: Shape, name: string | number, held: unknown): unknown =>
    read(each, held, path ? `${path}.${name}` : String(name), reading);
  if (shape.optional && isBlank(value)) return shape.empty;
  switch (shape.control) {
    case 'flag':
      return value === true;
    case 'line':
    case 'paragraph':
    case 'html':
    case 'points':
      return readTexts(shape.control, value, path, reading.faults);
    case 'byLanguage':
      return Object.fromEntries(
        locales.map((locale) => [locale, inner(shape.each, locale, fieldsIn(value)[locale])]),
      );
    case 'list': {
      const limit = MOST_ROWS;
      const rows = entriesIn(value);
      if (rows.length > limit) reading.faults.set(path, msg`The most entries allowed is ${limit}.`);
      return rows.slice(0, limit).map((row, at) => inner(shape.each, at, row));
    }
    case 'group':
      return Object.fromEntries(
        Object.entries(shape.fields).map(([name, each]) => {
          return [name, inner(each, name, fieldsIn(value)[name])];
        }),
      );
    default: {
      const text = clean(value);
      const fault = faultOf(shape, text, reading);
      if (fault) reading.faults.set(path, fault);
      if (shape.control === 'choice') return shape.options.find((each) => String(each) === text);
      return shape.control === 'number' ? readNumber(text) : text;
    }
  }
}

/** An item's fields from what was typed, and what is wrong with them. The form and the server both ask. */
export function readItem(
  kind: CatalogueKind,
  typed: unknown,
  surroundings: Surroundings,
): { fields: Record<string, unknown>; faults: Faults } {
  const faults: Faults = new Map();
  const fields = fieldsIn(read(shapeOfKind(kind), typed, '', { ...surroundings, faults }));
  return { fields, faults };
}
