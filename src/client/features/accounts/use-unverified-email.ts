import * as v from 'valibot';
import { useVisitorDraft } from '#client/data/use-draft.ts';

/** The address that waits for its code. It is still here if the app is closed while she reads her mail. */
export function useUnverifiedEmail(): [string | undefined, (email: string) => void] {
  return useVisitorDraft('unverified', v.string());
}
