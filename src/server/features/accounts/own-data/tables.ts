import '../../../db/schema.ts';

declare module '../../../db/schema.ts' {
  interface Tables {
    /** By these hashes of user ids, a deleted account's devices learn to erase it. */
    erasedAccounts: { idHash: string };
    /** By these ids, its recipients' devices learn to remove its documents. */
    erasedDocuments: { id: string };
  }
}
