import type { AnyKind } from '../documents/kind.ts';
import { kinds } from '../documents/registry.ts';
import type { EntityName } from './terms.ts';

/** Undefined for a name that no kind has taken. */
export function kindSharedAs(entityName: EntityName): AnyKind | undefined {
  return kinds.find((kind) => kind.sharedAs === entityName);
}
