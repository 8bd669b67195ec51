import { useLingui } from '@lingui/react/macro';
import * as v from 'valibot';
import { readDraft, type UnsavedText, writeDraft } from '#client/data/drafts.ts';
import { useSharedDraft } from '#client/data/use-draft.ts';
import { useWorkspace } from '#client/data/use-workspace.ts';
import { personOf } from '#domain/communication/therapy/archive.ts';
import type { Flow } from '#domain/communication/therapy/flow.ts';
import { tapSymbols } from '#domain/communication/therapy/tap-symbols.ts';

const schema = v.object({
  name: v.string(),
  /** Which of those who have this name she is. */
  clientId: v.optional(v.string()),
  caseId: v.string(),
  /** The date and sequence are fixed at the first rating, whatever changes during the session. */
  date: v.string(),
  sequence: v.array(v.picklist(tapSymbols)),
  answers: v.array(v.nullable(v.number())),
  /** The rating that is being typed. */
  typed: v.string(),
  note: v.string(),
  /** The client whom the note is about, while `name` may be changing to another's. */
  noteFor: v.optional(v.string()),
  noteForId: v.optional(v.string()),
});
export type SessionDraft = v.InferOutput<typeof schema>;

const blank: SessionDraft = {
  name: '',
  caseId: '',
  date: '',
  sequence: [],
  answers: [],
  typed: '',
  note: '',
};

export interface DraftProps {
  draft: SessionDraft;
  change: (changes: Partial<SessionDraft>) => void;
}

export function flowOf({ sequence, answers }: SessionDraft): Flow {
  return { points: sequence.length, answers };
}

interface SessionControls extends DraftProps {
  /** Starts the session with the client who is named now, and with no other client's note. */
  begin: (changes: Partial<SessionDraft>) => void;
  clear: () => void;
}

const noteDraftOf = (name: string, clientId: string | undefined): string =>
  `therapy-note.${personOf(name)}${clientId ? `.${clientId}` : ''}`;

/** The session under way, which outlives a reload and is the same in every tab. */
export function useSessionDraft(): SessionControls {
  const { t } = useLingui();
  const { keys } = useWorkspace();
  const [draft = blank, store] = useSharedDraft('therapy-session', schema);
  const noteFor = draft.noteFor ?? draft.name;
  const unsaved = (name: string, note: string): UnsavedText => ({
    label: t`Therapy session`,
    text: `${name}\n${note}`.trim(),
  });

  function change(changes: Partial<SessionDraft>): void {
    const next = { ...draft, noteFor, ...changes };
    store(next, unsaved(next.note ? next.noteFor : next.name, next.note));
  }

  /** A note that was never saved waits under its client's name for her next session. */
  function begin(changes: Partial<SessionDraft>): void {
    const { name, note } = draft;
    const { noteForId } = changes;
    const [former, hers] = [noteDraftOf(noteFor, draft.noteForId), noteDraftOf(name, noteForId)];
    if (note) writeDraft(keys, former, { state: note, unsaved: unsaved(noteFor, note) });
    const waiting = readDraft(keys, hers)?.state;
    change({
      ...changes,
      noteFor: name,
      noteForId,
      note: typeof waiting === 'string' ? waiting : '',
    });
    writeDraft(keys, hers, undefined);
  }

  return { draft, change, begin, clear: () => store(undefined) };
}
