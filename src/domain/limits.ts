const MB = 1024 * 1024;

export const limits = {
  line: 500,
  longText: 20_000,
  planActions: 20_000,
  documentBytes: 10 * MB,
  /** With its trash and conflicts, which could otherwise grow without bound. */
  documentWithTrashBytes: 20 * MB,
  /** With its trash. */
  documentParts: 150_000,
  documents: 5_000,
  /** One author's. They are counted apart from her other documents. */
  comments: 20_000,
  comment: 5_000,
  /** All of an account's documents, those in the trash too. */
  accountBytes: 200 * MB,
  bodyBytes: MB / 4,
  editBodyBytes: 2 * MB,
  documentBodyBytes: 12 * MB,
  /** Room for the largest document with its trash, the ids of its deleted parts, and `have`. */
  copyBodyBytes: 28 * MB,
  nesting: 32,
  /** In one body. The largest document that the limits allow has fewer. */
  bodyValues: 2_000_000,
  bodyObjects: 600_000,
  uploadBytes: 15 * MB,
  uploadPixels: 50_000_000,
  accountUploadBytes: 1000 * MB,
  feedback: 270,
  /** Each is a change of its own. A longer list is better imported. */
  pastedLines: 200,
  batchChanges: 200,
  batchBytes: MB,
  /** In a sync's `have`: her own, those in the trash and those shared with her. */
  heldDocuments: 100_000,
  settledKeys: 500,
  /** In one answer of the agenda or the history. */
  datedDays: 3_660,
  datedRows: 100_000,
  trashDays: 30,
  keyDays: 180,
  signInDays: 400,
} as const;

export const DAY_MS = 24 * 60 * 60 * 1000;

export function megabytes(bytes: number): number {
  return bytes / MB;
}

const encoder = new TextEncoder();

export function jsonBytes(value: unknown): number {
  return encoder.encode(JSON.stringify(value)).length;
}
