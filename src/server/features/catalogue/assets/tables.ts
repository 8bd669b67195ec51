import type { FileUse } from '#domain/admin/asset.ts';

declare module '../../../db/schema.ts' {
  interface Tables {
    /** What Admins upload for the catalogue and the brand. It belongs to no account. */
    assets: {
      /** Its name in the file store, and the end of its address. */
      name: string;
      use: FileUse;
      type: string;
      bytes: number;
      /** When it was uploaded, or last seen in use. */
      usedAt: number;
    };
  }
}
