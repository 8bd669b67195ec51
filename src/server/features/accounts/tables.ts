import '../../db/schema.ts';

declare module '../../db/schema.ts' {
  interface Tables {
    /** An address that waits to be proved: a new account's, or the new one of `userId`. */
    verifications: {
      tokenHash: string;
      codeHash: string;
      email: string;
      userId: string | null;
      /** The user's id, or for a registration the address and the device. Each has one row: the latest. */
      subject: string;
      /** JSON of the account to make. There is no row in `users` until the address is proved. */
      registration: string | null;
      expiresAt: number;
      /** Shared with the mail that carries it: see `mail/secrets.ts`. */
      secretId: string | null;
    };
  }
}
