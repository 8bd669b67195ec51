const MB = 1024 * 1024;

export const limits = {
  line: 500,
  longText: 20_000,
  planActions: 20_000,
  documentBytes: 10 * MB,
  /** With its trash and conflicts, which could otherwise grow without bound. */
  documentWithTrashBytes: 20 * MB,
  documents: 5_000,
  bodyBytes: 12 * MB,
  nesting: 32,
  uploadBytes: 15 * MB,
  uploadPixels: 50_000_000,
  accountUploadBytes: 1000 * MB,
  feedback: 270,
  batchChanges: 200,
  batchBytes: MB,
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
