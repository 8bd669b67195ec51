import type { User } from '#domain/accounts/user.ts';
import type { Doc } from '#domain/documents/envelope.ts';
import { films } from '#domain/preparation/films/kind.ts';
import { posters } from '#domain/preparation/posters/kind.ts';
import { isStockPhoto } from '#domain/preparation/posters/stock-photo.ts';
import { uploadsIn, uploadUrl } from '#domain/uploads/uploads.ts';
import { allDrafts } from './drafts.ts';
import type { Workspace } from './workspace.ts';

/** An edit replaces only the objects on the way to it, so each of the others is searched once. */
const found = new WeakMap<object, string[]>();

function namedIn(value: unknown): string[] {
  if (typeof value !== 'object' || value === null) return uploadsIn(value);
  const known = found.get(value);
  if (known) return known;
  const children = Object.values(value);
  const isBranch = children.some((child) => typeof child === 'object' && child !== null);
  const urls = isBranch ? children.flatMap(namedIn) : uploadsIn(value);
  found.set(value, urls);
  return urls;
}

/** The uploads that the device's documents, Sync issues and drafts name. */
export function namedPictures({ replica, keys, catalogue }: Workspace): string[] {
  const { documents, issues } = replica.state.get();
  const holders = [...documents.values(), ...issues, allDrafts(keys)];
  // A document may also name an operator's upload, such as a film's music.
  const operators = new Set(namedIn(catalogue.state.get().items ?? []));
  return [...new Set(holders.flatMap(namedIn))].filter((url) => !operators.has(url));
}

function stockCoversOf(doc: Doc): string[] {
  const shown = films.holds(doc) ? doc.data.posters : posters.holds(doc) ? [doc.data] : [];
  return shown.flatMap(({ coverUrl }) => (coverUrl && isStockPhoto(coverUrl) ? coverUrl : []));
}

/** Her profile as this device last read it. */
export function lastProfile({ queries, account }: Workspace): User {
  return queries.getQueryData<User>(['me']) ?? account.user;
}

/** The pictures to keep: her documents' uploads, posters' stock photos, and her profile's. */
export function keptPictures(workspace: Workspace): string[] {
  const stock = [...workspace.replica.state.get().documents.values()].flatMap(stockCoversOf);
  const { picture } = lastProfile(workspace);
  return [...namedPictures(workspace), ...new Set(stock), ...(picture ? [uploadUrl(picture)] : [])];
}
