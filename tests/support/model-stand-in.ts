import { once } from 'node:events';
import { createServer } from 'node:http';

/** One chunk of OpenAI's chat-completions stream. */
function chunk(delta, finish_reason = null) {
  const choices = [{ index: 0, delta, finish_reason }];
  return `data: ${JSON.stringify({ id: 'chatcmpl-1', object: 'chat.completion.chunk', created: 1, model: 'small', choices })}\n\n`;
}

function begin(response, text) {
  response.writeHead(200, { 'content-type': 'text/event-stream' });
  const opening =
    chunk({ role: 'assistant', content: '' }) + (text ? chunk({ content: text }) : '');
  return new Promise((sent) => response.write(opening, sent));
}

function refuse(response, status, code) {
  response.writeHead(status, { 'content-type': 'application/json' });
  response.end(JSON.stringify({ error: { message: 'Refused for key sk-test', type: code, code } }));
}

/** Ways to answer one request. */
export const replies = {
  /** The first Arabic letter's two bytes travel apart. */
  whole:
    (...pieces) =>
    async (response) => {
      await begin(response, '');
      const bytes = Buffer.from(
        pieces.map((content) => chunk({ content })).join('') + chunk({}, 'stop'),
      );
      const middle = bytes.findIndex((byte) => byte >= 0xd8) + 1;
      await new Promise((sent) => response.write(bytes.subarray(0, middle), sent));
      // Lets the reader take the half on its own.
      await new Promise((resolve) => setTimeout(resolve, 20));
      response.end(Buffer.concat([bytes.subarray(middle), Buffer.from('data: [DONE]\n\n')]));
    },
  busy: (response) => refuse(response, 429, 'rate_limit_exceeded'),
  spent: (response) => refuse(response, 429, 'insufficient_quota'),
  /** As other services answer: in parts of any shape, with a word of their own for the end. */
  ending:
    (reason, ...contents) =>
    (response) =>
      begin(response, '').then(() =>
        response.end(contents.map((content) => chunk({ content })).join('') + chunk({}, reason)),
      ),
  /** Only comments come for this long, and then the answer. */
  thoughtful: (ms, content) => async (response) => {
    await begin(response, '');
    const timer = setInterval(() => response.write(': working\n\n'), 50);
    await new Promise((resolve) => setTimeout(resolve, ms));
    clearInterval(timer);
    response.end(chunk({ content }, 'stop'));
  },
  wrongKey: (response) => refuse(response, 401, 'invalid_api_key'),
  webPage: (response) =>
    response.writeHead(200, { 'content-type': 'text/html' }).end('<h1>Hello</h1>'),
  /** The connection breaks. */
  broken: (text) => (response) => begin(response, text).then(() => response.socket.end()),
  /** The reply ends properly, with no last chunk. */
  short: (text) => (response) => begin(response, text).then(() => response.end()),
  tooLong: (text) => (response) =>
    begin(response, text).then(() => response.end(chunk({}, 'length'))),
  silent: () => undefined,
  stalled: (text) => (response) => begin(response, text),
};

/** A local OpenAI-compatible service. Push onto `next` a reply for each request. */
export async function startModel() {
  const model = {
    next: [],
    requests: [],
    settings: {},
    stop: () => server.close().closeAllConnections(),
  };
  const server = createServer(async (request, response) => {
    const body = JSON.parse(Buffer.concat(await request.toArray()).toString());
    const seen = {
      path: request.url,
      authorization: request.headers.authorization,
      body,
      closed: false,
    };
    response.on('close', () => (seen.closed = true));
    model.requests.push(seen);
    await model.next.shift()(response);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  model.settings = {
    ASSISTANT_BASE_URL: `http://127.0.0.1:${server.address().port}/v1`,
    ASSISTANT_API_KEY: 'sk-test',
    ASSISTANT_MODEL: 'small',
  };
  return model;
}
