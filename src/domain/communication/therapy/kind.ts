import { msg } from '@lingui/core/macro';
import { defineKind, viewHead } from '../../documents/kind.ts';
import { caseOf } from './cases.ts';
import { type Session, sessionContent } from './session.ts';

/** A session names a third party, so this kind has no `sharedAs` and must never get one. */
export const sessions = defineKind<Session>({
  name: 'session',
  label: msg`Therapy session`,
  path: '/session',
  content: sessionContent,
  parts: {},
  fields: {
    name: msg`Name`,
    date: msg`Date`,
    firstRating: msg`First rating`,
    lastRating: msg`Last rating`,
    note: msg`Note`,
  },
  silentFields: ['clientId'],
  title: (session) => session.name,
  link: (id) => `/content/communication/healingguide/archiveSessions?open=${id}`,
  viewsCatalogue: true,
  view: (doc, { catalogue, locale }) => {
    const found = caseOf(catalogue, doc.data.caseId);
    return {
      ...viewHead(doc),
      ...doc.data,
      case: found ? { id: found.id, name: found.name[locale], sequence: found.sequence } : null,
    };
  },
});
