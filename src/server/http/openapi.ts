import { type JsonSchema, toJsonSchema } from '@valibot/to-json-schema';
import type * as v from 'valibot';
import { errorBody } from '#domain/app-error.ts';
import { version } from '../../../package.json';
import { replies, replyContent } from './reply-schema.ts';
import { type Route, splitRoute } from './route.ts';

/** What a caller may send, with the limits that follow a trim or a conversion too. */
export function inputJsonSchema(schema: v.GenericSchema): JsonSchema {
  const { $schema: _, ...converted } = toJsonSchema(schema, {
    target: 'draft-2020-12',
    errorMode: 'ignore',
    overrideAction: ({ valibotAction: action, jsonSchema }) => {
      if (action.type === 'max_code_points' && 'requirement' in action) {
        return { ...jsonSchema, maxLength: Number(action.requirement) };
      }
      return undefined;
    },
    // The server makes an id that is left out.
    overrideSchema: ({ jsonSchema }) =>
      jsonSchema.required && {
        ...jsonSchema,
        required: jsonSchema.required.filter((name) => name !== 'id'),
      },
  });
  return converted;
}

function operation(row: Route): object {
  const {
    route,
    access,
    summary,
    status,
    input,
    documentedInput,
    bodyType = 'application/json',
  } = row;
  const { method, path } = splitRoute(route);
  const source = input ?? documentedInput;
  const schema = source && inputJsonSchema(source);
  const inPath = [...path.matchAll(/:(\w+)/g)].map(([, name]) => ({
    name,
    in: 'path',
    required: true,
    schema: { type: 'string' },
  }));
  const inQuery = Object.entries((method === 'GET' && schema?.properties) || {}).map(
    ([name, field]) => ({
      name,
      in: 'query',
      required: schema?.required?.includes(name) ?? false,
      schema: field,
    }),
  );
  const hasBody = schema && (method === 'DELETE' ? input : method !== 'GET');
  return {
    summary,
    tags: [path.split('/')[1]],
    'x-access': access,
    security: access === 'public' ? [] : [{ bearer: [] }],
    parameters: [...inPath, ...inQuery, { $ref: '#/components/parameters/localization' }],
    ...(hasBody && { requestBody: { content: { [bodyType]: { schema } } } }),
    responses: {
      [status ?? 200]: { description: 'Success', content: replyContent(row) },
      default: { $ref: '#/components/responses/error' },
    },
  };
}

export function openApiDocument(routes: Route[]): object {
  const paths: Record<string, Record<string, object>> = {};
  for (const row of routes) {
    const { method, path } = splitRoute(row.route);
    (paths[path.replace(/:(\w+)/g, '{$1}')] ??= {})[method.toLowerCase()] = operation(row);
  }
  return {
    openapi: '3.1.0',
    info: { title: 'Masar', version },
    servers: [{ url: '/api' }],
    paths,
    components: {
      schemas: replies.schemas,
      securitySchemes: { bearer: { type: 'http', scheme: 'bearer' } },
      parameters: {
        localization: { name: 'localization', in: 'header', schema: { enum: ['ar', 'en'] } },
      },
      responses: {
        error: {
          description: 'A refusal, in the language of the localization header',
          content: { 'application/json': { schema: inputJsonSchema(errorBody) } },
        },
      },
    },
  };
}
