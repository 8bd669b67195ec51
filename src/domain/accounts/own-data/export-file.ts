import { msg } from '@lingui/core/macro';
import { strToU8, type Zippable, zipSync } from 'fflate';
import * as v from 'valibot';
import { errorBody, AppError } from '../../app-error.ts';
import { type Doc, envelope, holder } from '../../documents/envelope.ts';
import { kindNamed } from '../../documents/registry.ts';
import { id } from '../../fields.ts';
import { megabytes } from '../../limits.ts';
import { WAV } from '../../listening/endless/wav.ts';
import type { Issue } from '../../sync/issue.ts';
import { access, FORMAT } from '../../sync/protocol.ts';
import { uploadIdOf, uploadUrl } from '../../uploads/uploads.ts';
import { unzip } from '../../zip.ts';

// A zip of `masar.json`, `pictures/<upload id>.<extension>` and `recordings/<upload id>.wav`.

const INDEX = 'masar.json';
/** It may sit in a folder, as when a system has unpacked the file and she has packed it again. */
const NAMES =
  /(?:^|\/)(?:masar\.json|(?:pictures|recordings)\/([\da-f-]{36})\.(jpeg|png|webp|wav))$/i;
const MOST_BYTES = 1500 * 1024 * 1024;

const heading = v.object({ masar: v.literal('export'), format: v.number() });
const document = v.object({ ...envelope.entries, data: holder });
const change = v.object({
  key: v.string(),
  method: v.string(),
  path: v.string(),
  body: v.optional(v.unknown()),
  at: v.number(),
  documentId: v.string(),
  names: v.object({ title: v.string(), part: v.string() }),
});
const issue = v.object({
  documentId: v.string(),
  reason: v.union([v.picklist(['unknown', 'removed']), v.looseObject(errorBody.entries)]),
  changes: v.array(change),
  copies: v.array(v.object({ ...document.entries, access: v.optional(access) })),
  leftOut: v.optional(v.array(v.string())),
  serverLostIt: v.boolean(),
  syncedAt: v.optional(v.number()),
  deletedSince: v.optional(v.array(change)),
  at: v.number(),
});
const draft = v.object({ name: v.string(), label: v.string(), text: v.string() });
const index = v.object({
  id,
  documents: v.array(document),
  drafts: v.optional(v.array(draft), () => []),
  issues: v.optional(v.array(issue), () => []),
});

export type Draft = v.InferOutput<typeof draft>;

export interface Picture {
  type: string;
  bytes: Uint8Array<ArrayBuffer>;
}

export interface Export {
  /** Its own, so that importing one file twice adds nothing the second time. */
  id: string;
  documents: Doc[];
  /** Unfinished text. */
  drafts: Draft[];
  issues: Issue[];
  /** By address. Her recordings are among them. */
  pictures: Map<string, Picture>;
}

/** `toRead` is for a person who opens the file. An import passes over it. */
export function writeExport(
  { id, pictures, ...work }: Export,
  toRead: object,
): Uint8Array<ArrayBuffer> {
  const content = { masar: 'export', format: FORMAT, id, ...toRead, ...work };
  const files: Zippable = { [INDEX]: strToU8(JSON.stringify(content, null, 1)) };
  for (const [url, { type, bytes }] of pictures) {
    const folder = type === WAV ? 'recordings' : 'pictures';
    files[`${folder}/${uploadIdOf(url)}.${type.split('/')[1]}`] = [bytes, { level: 0 }];
  }
  return zipSync(files);
}

export function damagedExport(name: string): AppError {
  return new AppError(400, 'damagedExport', msg`“${name}” is damaged. Nothing was imported.`);
}

function foreign(name: string): AppError {
  const text = msg`“${name}” is not a file exported from Masar. Nothing was imported.`;
  return new AppError(400, 'notAnExport', text);
}

export function checkExportSize(name: string, bytes: number): void {
  if (bytes > MOST_BYTES) throw tooLarge(name);
}

function tooLarge(name: string): AppError {
  const limit = megabytes(MOST_BYTES);
  return new AppError(413, 'exportTooLarge', msg`“${name}” holds more than ${limit} MB.`);
}

function isSound({ kind, data }: Doc): boolean {
  const content = kindNamed(kind)?.content;
  return content !== undefined && v.is(content, data);
}

function readIndex(name: string, bytes: Uint8Array): v.InferOutput<typeof index> {
  const json = v.safeParse(v.pipe(v.string(), v.parseJson()), new TextDecoder().decode(bytes));
  if (!json.success) throw damagedExport(name);
  if (!v.is(heading, json.output)) throw foreign(name);
  if (json.output.format > FORMAT) {
    const text = msg`“${name}” comes from a newer version of Masar. Update the app, and try again.`;
    throw new AppError(400, 'newerExport', text);
  }
  const read = v.safeParse(index, json.output);
  if (!read.success || read.output.documents.some(({ kind }) => !kindNamed(kind)))
    throw damagedExport(name);
  // A document is checked by trying its import. An issue's copies are stored as they are.
  if (!read.output.issues.every(({ copies }) => copies.every(isSound))) throw damagedExport(name);
  return read.output;
}

/** Throws an AppError that names the file, unless it is a whole export. */
export async function readExport(name: string, zip: Uint8Array): Promise<Export> {
  if (zip[0] !== 0x50 || zip[1] !== 0x4b) throw foreign(name);
  const files = await unzip(zip, {
    wanted: NAMES,
    mostBytes: MOST_BYTES,
    tooLarge: () => tooLarge(name),
    damaged: () => damagedExport(name),
  });
  const pictures = new Map<string, Picture>();
  let found: Uint8Array | undefined;
  for (const [path, bytes] of Object.entries(files)) {
    const [, pictureId, extension] = NAMES.exec(path) ?? [];
    const type = extension === 'wav' ? WAV : `image/${extension}`;
    if (pictureId) pictures.set(uploadUrl(pictureId), { type, bytes });
    else found = bytes;
  }
  if (!found) throw foreign(name);
  return { ...readIndex(name, found), pictures };
}
