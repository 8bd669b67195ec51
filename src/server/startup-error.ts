/** Something that the operator must mend. It is printed as one line, with no stack. */
export class StartupError extends Error {}

export function reasonOf(error: unknown): string {
  if (!(error instanceof Error)) return String(error);
  return error.message || ('code' in error ? String(error.code) : error.name);
}
