import { Validator } from '@seriousme/openapi-schema-validator';
import { sql } from 'kysely';
import { expect } from 'vitest';
import { createApp } from '#server/http/app.ts';
import { routes } from '#server/http/routes.ts';
import { test } from '#tests/support/test-server.ts';

test('the OpenAPI document is valid, and has every route with its schema', async ({ server }) => {
  const { body } = await server.visitor.get('/openapi.json');
  expect(await new Validator().validate(body)).toEqual({ valid: true });
  expect(Object.values(body.paths).flatMap(Object.keys)).toHaveLength(routes.length);
  const { schema } = body.paths['/playlist'].post.requestBody.content['application/json'];
  expect(schema).toMatchObject({ required: ['name'], properties: { name: { maxLength: 30 } } });
  const unexplained = Object.entries(body.paths).filter(([, calls]) =>
    Object.values(calls).some(
      ({ responses }) => !Object.values((responses[200] ?? responses[201]).content)[0].schema,
    ),
  );
  expect(unexplained.map(([path]) => path)).toEqual([]);
});

test('a route that does not say who may call it stops the start', ({ server }) => {
  const route = { route: 'GET /secret', summary: '', handle: () => 'secret' };
  expect(() => createApp(server.services, { routes: [route] })).toThrow(
    'The route GET /secret does not say who may call it.',
  );
});

test('health is public, and an unknown call is a JSON 404', async ({ server }) => {
  expect((await server.visitor.get('/health')).body.status).toBe('ok');
  expect((await server.visitor.get('/nothing')).body).toMatchObject({
    statusCode: 404,
    code: 'noSuchRoute',
  });
});

test('a database from a newer release is refused', async ({ server }) => {
  await sql`insert into kysely_migration values ('999-future', '2999-01-01')`.execute(
    server.services.db,
  );
  await expect(server.restart()).rejects.toThrow('The database comes from a newer release');
});
