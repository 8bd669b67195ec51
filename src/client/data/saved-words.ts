import type { Shown } from '#client/offline/views.ts';
import type { SavedWords } from '#domain/affirmation/phrase.ts';
import { useAllDocuments } from './use-documents.ts';

export function savedWordsIn(documents: ReadonlyMap<string, Shown>): SavedWords {
  return (id) => {
    const doc = documents.get(id);
    const name = doc?.deletedAt === null ? doc.data.name : undefined;
    return typeof name === 'string' ? name : undefined;
  };
}

export function useSavedWords(): SavedWords {
  return savedWordsIn(useAllDocuments());
}
