/** Calls the API through any `fetch`. Each call resolves to `{ status, body, headers }`. */
export function restClient(fetcher, token?: string) {
  async function call(method, path, body?, headers = {}) {
    const response = await fetcher(`/api${path}`, {
      method,
      body: body === undefined || typeof body === 'string' ? body : JSON.stringify(body),
      headers: {
        localization: 'en',
        ...(token && { authorization: `Bearer ${token}` }),
        ...headers,
      },
    });
    const text = await response.text();
    const reply = text && JSON.parse(text);
    if (response.ok) fetcher.checkReply?.(method, path, reply);
    return { status: response.status, headers: response.headers, body: reply };
  }
  return {
    call,
    get: (path, headers?) => call('GET', path, undefined, headers),
    post: (path, body?, headers?) => call('POST', path, body, headers),
    put: (path, body?, headers?) => call('PUT', path, body, headers),
    delete: (path) => call('DELETE', path),
  };
}

/** Logs in, and gives a client for that sign-in with the reply's fields on it. */
export async function logIn(fetcher, credentials) {
  const { status, body } = await restClient(fetcher).post('/auth/login', credentials);
  if (status !== 200) throw new Error(`Login answered ${status}: ${body.message}`);
  const client = restClient(fetcher, body.accessToken);
  const sync = (changes = [], have = {}) =>
    client.post('/sync', { userId: body.id, changes, have });
  return { ...body, ...client, sync };
}

/** A change with a fresh key. */
export function change(method, path, body?) {
  return { key: crypto.randomUUID(), method, path, body };
}

/** The `have` of a device that holds these documents. */
export function tagsOf(documents) {
  return Object.fromEntries(documents.map(({ id, tag }) => [id, tag]));
}
