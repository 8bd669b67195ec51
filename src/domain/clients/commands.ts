import { msg } from '@lingui/core/macro';
import * as v from 'valibot';
import { id, was } from '../fields.ts';
import { clientContent, clientFields } from './client.ts';
import { clients } from './kind.ts';

export const createClient = clients.command({
  route: 'POST /client',
  input: v.object({ id, ...clientContent.entries }),
  needs: 'owner',
  creates: 'document',
  describe: (_, { name }) => msg`Added client “${name}”`,
  apply: (client, { id: _, ...content }) => Object.assign(client.data, content),
});

export const editClient = clients.command({
  route: 'PUT /client/:clientId',
  input: v.partial(v.object({ ...clientFields, was })),
  needs: 'owner',
  describe: ({ title }) => msg`Changed “${title}”`,
  apply: (client, { clientId: _, was, ...fields }) => {
    // Another address may be another person's.
    const isMoved = fields.email !== undefined && fields.email !== client.data.email;
    client.edit(client.data, { ...(isMoved && { accountId: null }), ...fields }, was);
  },
});

export const deleteClient = clients.command({
  route: 'DELETE /client/:clientId',
  input: v.object({}),
  needs: 'owner',
  describe: ({ title }) => msg`Deleted client “${title}”`,
  apply: (client) => client.trashDocument(),
});
