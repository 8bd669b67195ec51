import { derivedId } from '../../derived-id.ts';
import { isAboutShared, type Issue } from '../../sync/issue.ts';
import type { Export } from './export-file.ts';
import { type Importer, newNames } from './import-changes.ts';
import { idsIn, renamed } from './renaming.ts';

/**
 * The file's Sync issues that this device lacks, made to be about the imported documents. One about
 * someone else's document keeps that document's ids.
 */
export function issuesFrom(
  file: Export,
  importer: Importer & { issues: Issue[] },
  pictureIds: [string, string][] = [],
): Issue[] {
  const { userId } = importer.author;
  const names = new Map([...newNames(file, importer), ...pictureIds]);
  for (const { documentId, copies } of file.issues.filter((issue) => !isAboutShared(issue))) {
    const keepsItsIds = importer.documents.has(documentId) && !names.has(documentId);
    for (const copy of copies) {
      names.set(copy.ownerId, userId);
      if (!keepsItsIds) for (const id of idsIn(copy)) names.set(id, derivedId(id, file.id, userId));
    }
  }
  const isHeld = ({ documentId, changes }: Issue): boolean => {
    const held = importer.issues.find((issue) => issue.documentId === documentId);
    const keys = new Set(held?.changes.map(({ key }) => key));
    return held !== undefined && changes.every(({ key }) => keys.has(key));
  };
  return file.issues
    .filter((issue) => !isHeld(issue))
    .map((issue) => renamed(issue, names))
    .filter((issue) => !isHeld(issue));
}
