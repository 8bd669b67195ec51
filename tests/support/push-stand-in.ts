import { createECDH, createPublicKey, randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:http';
import ece from 'http_ece';
import { jwtVerify } from 'jose';

function keyFrom(point) {
  const [x, y] = [1, 33].map((at) => point.subarray(at, at + 32).toString('base64url'));
  return createPublicKey({ format: 'jwk', key: { kty: 'EC', crv: 'P-256', x, y } });
}

/** A push service and one browser behind it: it checks the sender's signature, and decrypts. */
export async function startPushStandIn() {
  const privateKey = createECDH('prime256v1');
  const keys = {
    p256dh: privateKey.generateKeys('base64url'),
    auth: randomBytes(16).toString('base64url'),
  };
  const listener = createServer(async (request, response) => {
    const body = Buffer.concat(await request.toArray());
    const [, token, senderKey] = /^vapid t=(.+), k=(.+)$/.exec(request.headers.authorization);
    await jwtVerify(token, keyFrom(Buffer.from(senderKey, 'base64url')), { audience: origin });
    const text = ece.decrypt(body, { version: 'aes128gcm', privateKey, authSecret: keys.auth });
    const { ttl, urgency } = request.headers;
    if (service.status === 201)
      service.received.push({ ...JSON.parse(text), senderKey, ttl, urgency });
    await service.whileSending.shift()?.();
    response.writeHead(service.status, { location: origin }).end();
  });
  await once(listener.listen(0, '127.0.0.1'), 'listening');
  const host = `127.0.0.1:${listener.address().port}`;
  const origin = `http://${host}`;
  const service = {
    host,
    status: 201,
    received: [],
    /** Each runs once, before a push is answered. */
    whileSending: [],
    subscription: { endpoint: `${origin}/push/1`, keys },
    stop: () => listener.close().closeAllConnections(),
  };
  return service;
}
