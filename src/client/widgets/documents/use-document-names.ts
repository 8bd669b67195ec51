import { useLingui } from '@lingui/react';
import { useCatalogue } from '#client/data/use-catalogue.ts';
import { useLocale } from '#client/i18n/use-locale.ts';
import type { Doc, Part } from '#domain/documents/envelope.ts';
import type { AnyKind } from '#domain/documents/kind.ts';

interface DocumentNames {
  titleOf(kind: AnyKind, doc: Doc): string;
  nameOf(kind: AnyKind, part: Part): string;
}

/** What to call a document or part of any kind. */
export function useDocumentNames(): DocumentNames {
  const { i18n } = useLingui();
  const context = { catalogue: useCatalogue(), locale: useLocale() };
  return {
    titleOf: (kind, doc) => kind.title(doc.data) || i18n._(kind.label),
    nameOf: (kind, part) =>
      kind.partName?.(part, context) ?? (typeof part.name === 'string' ? part.name : ''),
  };
}
