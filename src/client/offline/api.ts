import * as v from 'valibot';
import type { Account, DeviceDb } from './device-db.ts';
import { isRefusal, type Network, readReply, type Send, send } from './http.ts';
import { withReopen } from './reopen.ts';

/** The account has no sign-in on this device any more. Its data and outbox stay. */
export class SignedOut extends Error {}

type Tokens = NonNullable<Account['tokens']>;

/** The server, as one signed-in user. Tokens are read for each call, since tabs share them. */
export class Api {
  constructor(
    private readonly network: Network,
    private readonly device: DeviceDb,
    private readonly storage: string,
    private readonly onSignedOut: () => void,
  ) {}

  async json<S extends v.GenericSchema>(
    path: string,
    schema: S,
    options?: Send,
  ): Promise<v.InferOutput<S>> {
    return readReply(await this.send(`/api${path}`, options), schema);
  }

  send(path: string, options?: Send): Promise<Response> {
    return this.withToken((token) => send(this.network, path, { ...options, token }));
  }

  /** A 401 gets one refresh and a retry. */
  async withToken<T>(call: (token: string) => Promise<T>): Promise<T> {
    const account = await withReopen(this.device, () => this.device.accounts.get(this.storage));
    if (!account?.tokens) throw this.signedOut();
    try {
      return await call(account.tokens.access);
    } catch (error) {
      if (!isRefusal(error, 401)) throw error;
      return call(await this.refresh(account.tokens));
    }
  }

  private async refresh({ refresh }: Tokens): Promise<string> {
    try {
      const reply = await send(this.network, '/api/auth/refresh', {
        method: 'POST',
        token: refresh,
      });
      const { accessToken } = await readReply(reply, v.object({ accessToken: v.string() }));
      // A full disk must not stop a sync: the new token still serves this call.
      await this.replace(refresh, { access: accessToken, refresh }).catch(() => undefined);
      return accessToken;
    } catch (error) {
      // Only the server's own 401 signs out: never a clock, never a network error.
      if (!isRefusal(error, 401)) throw error;
      await this.replace(refresh, null);
      throw this.signedOut();
    }
  }

  /** Leaves the tokens alone if another tab has signed in afresh meanwhile. */
  private async replace(refresh: string, tokens: Tokens | null): Promise<void> {
    await this.device.accounts
      .where({ storage: this.storage })
      .filter((account) => account.tokens?.refresh === refresh)
      .modify({ tokens });
  }

  private signedOut(): SignedOut {
    this.onSignedOut();
    return new SignedOut();
  }
}
