import { msg } from '@lingui/core/macro';
import { defineKind, viewHead } from '../documents/kind.ts';
import { type Client, clientContent } from './client.ts';

/** A practitioner's record of a third party, so this kind has no `sharedAs` and must never get one. */
export const clients = defineKind<Client>({
  name: 'client',
  label: msg`Client`,
  path: '/client',
  content: clientContent,
  parts: {},
  fields: { name: msg`Name`, email: msg`E-mail`, note: msg`Note` },
  silentFields: ['accountId'],
  title: (client) => client.name,
  link: (id) => `/clients/${id}`,
  withoutUser: (client, userId) =>
    client.accountId === userId ? { ...client, accountId: null, email: null } : client,
  view: (doc) => ({ ...viewHead(doc), ...doc.data }),
});
