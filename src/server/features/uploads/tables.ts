import type { UploadPurpose } from '#domain/uploads/uploads.ts';

declare module '../../db/schema.ts' {
  interface Tables {
    uploads: {
      id: string;
      ownerId: string;
      purpose: UploadPurpose;
      type: string;
      bytes: number;
      /** Its name in the file store. Not its id, which a caller chooses. */
      file: string;
      createdAt: number;
      /** When it was last looked for in documents, and 1 if it was in none. */
      checkedAt: number | null;
      unnamed: number;
    };
  }
}
