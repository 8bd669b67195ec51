import * as v from 'valibot';
import { email } from '#domain/fields.ts';
import { findUser } from '../../auth/users.ts';
import { StartupError } from '../../startup-error.ts';
import { type Command, readArguments } from '../command.ts';
import { withServices } from '../with-services.ts';

export const command: Command = {
  name: 'user promote',
  synopsis: 'EMAIL',
  summary: 'Make a verified account an Admin.',
  async run(args) {
    const [address] = readArguments(args, {}, ['EMAIL']).positionals;
    const parsed = v.safeParse(email, address);
    await withServices(async ({ db, pokes }) => {
      const user = parsed.success && (await findUser(db, parsed.output));
      if (!user) throw new StartupError(`No verified account has the address ${address}.`);
      await db.updateTable('users').set({ role: 'admin' }).where('id', '=', user.id).execute();
      await pokes.send([user.id], undefined, 'account');
      console.log(`${user.email} is an Admin.`);
    });
  },
};
