import { emailsOf, entityOf } from './with-share.ts';

/** Sends a sample plan to these addresses, asking to follow it unless `terms` say otherwise. */
export function give(practitioner, sample, accessorEmails, terms = {}) {
  return practitioner.post('/shared/copies', {
    ...entityOf(sample),
    accessorEmails,
    follow: true,
    ...terms,
  });
}

export async function offersTo(client) {
  return (await client.get('/shared/copies?entityName=salplan')).body;
}

/** Accepts the latest offer, and gives her new plan's id. */
export async function accept(client, answer = { follow: true }) {
  const [{ id }] = await offersTo(client);
  return (await client.put(`/shared/copies/${id}/approve`, answer)).body.acceptedAs;
}

/** The id of a client's copy of the sample, which the practitioner follows. */
export async function followed(practitioner, sample, client) {
  await give(practitioner, sample, emailsOf(client));
  return accept(client);
}
