import { expect } from 'vitest';
import { routes } from '#server/http/routes.ts';
import { test } from '#tests/support/test-server.ts';

// Who may call what, written apart from the routes' own word. A route that is not named here must be
// for Admins if it is under /admin, and otherwise for subscribers.
const forAnyone = `
  GET /health, GET /openapi.json, GET /settings, GET /country, GET /faq, GET /terms-and-conditions,
  GET /first-page, GET /catalogue/public, GET /subscription/quotation, POST /subscription/webhook, POST /auth/login,
  POST /auth/autologin, POST /auth/deleted, POST /auth/register, POST /auth/verify, POST /auth/verify/resend,
  POST /auth/forget, POST /auth/forget/check, POST /auth/forget/reset, GET /media/brand/:name,
  POST /shared/invitations/refuse`;
const forSignedIn = `
  POST /auth/refresh, POST /auth/logout, GET /user/me, PUT /user/me, PUT /user/me/password,
  GET /user/me/records, DELETE /user/me, PUT /user/me/picture, DELETE /user/me/pending-email, GET /user/me/devices,
  DELETE /user/me/devices/:id, POST /media, POST /feedback/send, POST /subscription/order,
  POST /subscription/redeem, POST /subscription/trial,
  POST /subscription/order/confirm, POST /user/me/pending-email/resend,
  POST /subscription/order/repurchase, DELETE /subscription/order/:id, POST /sync,
  POST /sync/ticket, GET /sync/pokes, GET /media/uploads/:id, GET /shared/notification/all,
  PUT /shared/notification/:name, GET /shared/shared-with/:entityName/:entityId,
  DELETE /shared/shared-with/:entityName/:entityId, PUT /shared/:id, DELETE /shared/:id,
  PUT /shared/:id/reject, PUT /shared/copies/:id/reject, GET /shared/by-me, POST /media/missing,
  DELETE /shared/invitations/:id`;
/** The routes that are not under /api. */
const files = [
  'GET /media/uploads/:id',
  'GET /media/catalogue/:name',
  'GET /media/audio/:name',
  'GET /media/brand/:name',
  'GET /media/assets/:name',
];
const [open, signedIn] = [forAnyone, forSignedIn].map((list) => list.trim().split(/,\s+/));

/** For a visitor, an unsubscribed user, an expired one, a subscriber and an Admin. */
function expectedFor(route) {
  if (open.includes(route)) return 'in in in in in';
  if (signedIn.includes(route)) return 'login in in in in';
  if (route.includes(' /admin/')) return 'login forbidden forbidden forbidden in';
  return 'login subscribe subscribe in in';
}

async function outcomeOf(server, route, user) {
  const [method, pattern] = route.split(' ');
  const token = route === 'POST /auth/refresh' ? user?.refreshToken : user?.accessToken;
  const base = files.includes(route) ? '' : '/api';
  const response = await server.fetch(`${base}${pattern.replace(/:\w+/g, crypto.randomUUID())}`, {
    method,
    headers: token ? { authorization: `Bearer ${token}` } : {},
  });
  const { status } = response;
  if (status === 403)
    return (await response.json()).cause === 'subscription' ? 'subscribe' : 'forbidden';
  await response.body?.cancel();
  if (status >= 500) return 'crash';
  // Past the access check, a made-up id or an empty body may well be refused.
  return status === 401 ? 'login' : 'in';
}

test('every route admits whom it should, and nobody else', async ({ server }) => {
  const callers = [
    undefined,
    await server.signUp({ subscriptionEndsAt: null }),
    await server.signUp({ subscriptionEndsAt: server.now }),
    await server.signUp(),
    await server.signUp({ role: 'admin', subscriptionEndsAt: null }),
  ];
  const all = [...routes.map(({ route }) => route), ...files];
  expect(all).toEqual(expect.arrayContaining([...open, ...signedIn]));
  const seen = {};
  // Logout comes last, since it works.
  for (const route of all.toSorted((a, b) => +a.endsWith('/logout') - +b.endsWith('/logout'))) {
    const outcomes = [];
    for (const caller of callers) outcomes.push(await outcomeOf(server, route, caller));
    seen[route] = outcomes.join(' ');
  }
  expect(seen).toEqual(Object.fromEntries(all.map((route) => [route, expectedFor(route)])));
});
