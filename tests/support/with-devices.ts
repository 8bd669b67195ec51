import { TestDevice } from './test-device.ts';
import { test as base } from './with-share.ts';

/** `deviceOf(client)` signs a new device in as that client's user, and syncs it. */
export const test = base.extend({
  deviceOf: async ({ server }, use) => {
    server.services.config.MASAR_MAX_DEVICES = 3;
    const devices = [];
    await use(async ({ user }) => {
      devices.unshift(await new TestDevice(server).signIn(user));
      await devices[0].sync();
      return devices[0];
    });
    for (const device of devices) device.close();
  },
});
