import Ajv from 'ajv/dist/2020.js';
import { replies, replyContent } from '#server/http/reply-schema.ts';
import { splitRoute } from '#server/http/route.ts';
import { routes } from '#server/http/routes.ts';

const ajv = new Ajv({ strict: false, validateSchema: false });
const components = { schemas: replies.schemas };

const rows = routes.map((row) => {
  const { method, path } = splitRoute(row.route);
  return { row, pattern: new RegExp(`^${method} /api${path.replace(/:\w+/g, '[^/]+')}$`) };
});

/** Throws if a successful reply does not fit the schema that OpenAPI gives for its route. */
export function checkReply(method, path, body) {
  const found = rows.find(({ pattern }) => pattern.test(`${method} /api${path.split('?')[0]}`));
  found.check ??= ajv.compile({
    ...replyContent(found.row)['application/json'].schema,
    components,
  });
  if (!found.check(body))
    throw new Error(`${found.row.route}: ${ajv.errorsText(found.check.errors)}`);
}
