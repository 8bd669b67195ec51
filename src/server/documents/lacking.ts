import type { Access } from '#domain/sync/protocol.ts';
import type { Holding } from './access.ts';
import { fingerprintOf } from './change-keys.ts';
import type { Step } from './patches.ts';

const OWN = '.o';
const SHARED = '.s';

export function tagOf(version: string, access: Access): string {
  return access.shareId ? `${version}.${fingerprintOf(access)}${SHARED}` : version + OWN;
}

export function versionIn(tag: string): string {
  return tag.split('.')[0] ?? '';
}

export function isSharedTag(tag: string): boolean {
  return tag.endsWith(SHARED);
}

/** A document that a device lacks. `steps` are the writes since the version that it holds, if they are kept. */
export interface Lack extends Holding {
  steps: Step[];
}

/** What a device lacks, as its `have` or its cursor tells. */
export interface Lacking {
  documents: Lack[];
  removed: string[];
  unknown: string[];
  /** Whether the device may hold this document. */
  mayHold(id: string): boolean;
  /** Where the device is once it has all of these. */
  cursor: string | null;
}
