import type { Renaming } from './doer.ts';
import type { Doc } from './envelope.ts';
import { kindNamed } from './registry.ts';

/** A document with the doers in its data and its trash renamed. */
export function renameDoers<D extends Pick<Doc, 'kind' | 'data' | 'trash'>>(
  doc: D,
  renaming: Renaming,
): D {
  const log = kindNamed(doc.kind)?.log;
  if (!log) return doc;
  const trash = doc.trash.map((item) => {
    const part = log.renamed(item.part, renaming);
    return part === item.part ? item : { ...item, part };
  });
  return { ...doc, data: log.renamed(doc.data, renaming), trash };
}
