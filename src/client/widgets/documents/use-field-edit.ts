import { useLingui } from '@lingui/react/macro';
import {
  type RefObject,
  useEffect,
  useEffectEvent,
  useLayoutEffect,
  useRef,
  useState,
} from 'react';
import * as v from 'valibot';
import { errorText } from '#client/data/error-text.ts';
import { useDraft, useStoredDrafts } from '#client/data/use-draft.ts';
import { SetAside } from '#client/offline/replica.ts';
import { showToast } from '#client/ui/toast.tsx';
import { attempt, AppError } from '#domain/app-error.ts';
import { sameValue } from '#domain/documents/field-edits.ts';
import { checkText, type FieldSchema } from './check-text.ts';

/** A pause in typing this long saves the field, so that other devices keep up with a long note. */
const PAUSE_MS = 1500;

const fieldDraft = v.object({
  text: v.string(),
  was: v.unknown(),
  refused: v.optional(v.boolean()),
});
type FieldDraft = v.InferOutput<typeof fieldDraft>;

export interface FieldProps<T> {
  /** The id of the document or part, and the field's name in it. */
  holderId: string;
  field: string;
  label: string;
  value: T;
  schema: FieldSchema<T>;
  /** Something else that `onSave` judges by. When it changes, refused text is tried again. */
  dependsOn?: string;
  /** `was` is ready to send. Throw an AppError to refuse the value. */
  onSave: (value: T, was: Record<string, unknown>) => void;
}

export interface FieldEdit {
  text: string;
  error: string | undefined;
  hasDraft: boolean;
  change(text: string): void;
  /** Saves and goes back to showing the live value. Returns false if the text was refused. */
  finish: () => boolean;
  /** Empties the field and finishes. */
  clear: () => boolean;
  /** Returns to what the field held when typing began, even if a pause has saved since. */
  cancel(): void;
}

/**
 * Sync rule 6, as one field sees it. From the first keystroke it shows its own text, whatever arrives
 * from elsewhere, and remembers what it showed before, so that the server can tell what was unseen.
 * A date gives its `input`, which alone can tell a date that is half typed from an empty one.
 */
export function useFieldEdit<T extends string | number | null>(
  props: FieldProps<T>,
  input?: RefObject<HTMLInputElement | null>,
): FieldEdit {
  const { t } = useLingui();
  const { holderId, field, label, value, schema, onSave } = props;
  const [draft, storeDraft] = useDraft(`${holderId}.${field}`, fieldDraft);
  const [error, setError] = useState<string>();
  // Blur, unmount and page hide can come together, before any redraw. Each must see the last one's work.
  const latest = useRef(draft);
  const setDraft = (next: FieldDraft | undefined, { isSaved = false } = {}): void => {
    latest.current = next;
    storeDraft(next, next && !isSaved ? { label, text: next.text } : undefined);
  };

  // What the field held when typing began, and what this edit has saved over it.
  const session = useRef<{ opened: T; saved?: T }>(undefined);
  const sayKept = (): void =>
    showToast(t`${label} was not saved. What you typed is kept on the Sync screen.`, {
      tone: 'warning',
    });

  /** Half a date, or an empty required field, is taken to be unfinished, and is not saved. */
  function isUnfinished({ text }: FieldDraft): boolean {
    return !text.trim() && (input?.current?.validity.badInput === true || !v.is(schema, text));
  }

  function save(typed: FieldDraft): boolean {
    const saved = attempt(() => {
      const next = checkText(schema, typed.text, label);
      if (!sameValue(next, typed.was)) onSave(next, { [field]: typed.was });
      return next;
    });
    if (saved instanceof SetAside) {
      sayKept();
      close();
    } else if (saved instanceof AppError) {
      setError(errorText(saved));
      setDraft({ ...typed, refused: true });
      return false;
    } else {
      if (session.current && !sameValue(saved, typed.was)) session.current.saved = saved;
      setError(undefined);
      setDraft({ text: typed.text, was: saved }, { isSaved: true });
    }
    return true;
  }

  function close(): void {
    session.current = undefined;
    setDraft(undefined);
    setError(undefined);
  }

  function cancel(): void {
    const edited = session.current;
    close();
    if (edited?.saved === undefined || sameValue(edited.saved, edited.opened)) return;
    const { opened, saved } = edited;
    const write = (next: T, was: T): unknown => attempt(() => onSave(next, { [field]: was }));
    if (write(opened, saved) instanceof AppError) return;
    showToast(t`Edit cancelled`, { action: { label: t`Undo`, run: () => write(saved, opened) } });
  }

  function finish(): boolean {
    const typed = latest.current;
    if (typed && isUnfinished(typed)) cancel();
    else if (typed && !save(typed)) return false;
    close();
    return true;
  }

  function change(next: string): void {
    session.current ??= { opened: value };
    setError(undefined);
    setDraft({ text: next, was: latest.current ? latest.current.was : value });
  }

  // An empty field may be about to get its new value, so it waits until she leaves it.
  const onPause = useEffectEvent(() => void (latest.current?.text.trim() && save(latest.current)));
  const onLeave = useEffectEvent(() => {
    const typed = latest.current;
    if (!typed) return;
    // The editor is still open when she comes back, so Escape must still know what it held.
    if (isUnfinished(typed) || save(typed)) setDraft(undefined);
  });
  const text = draft?.text;
  useEffect(() => {
    if (text === undefined) return undefined;
    const timer = setTimeout(onPause, PAUSE_MS);
    const leave = (): void => onLeave();
    document.addEventListener('visibilitychange', leave);
    window.addEventListener('pagehide', leave);
    return () => {
      clearTimeout(timer);
      document.removeEventListener('visibilitychange', leave);
      window.removeEventListener('pagehide', leave);
    };
  }, [text]);
  const onGone = useEffectEvent(() => void (latest.current && !finish() && sayKept()));
  useLayoutEffect(() => () => onGone(), []);
  const onRecheck = useEffectEvent(() => void (error && finish()));
  useLayoutEffect(() => onRecheck(), [props.dependsOn]);

  return {
    text: text ?? String(value ?? ''),
    error,
    hasDraft: draft !== undefined,
    change,
    finish,
    clear() {
      change('');
      return finish();
    },
    cancel,
  };
}

/** Whether the app was killed while one of these fields was being typed in, so its form should reopen. */
export function useWasInterrupted(holderId: string, fields: readonly string[]): boolean {
  const names = fields.map((field) => `${holderId}.${field}`);
  return useStoredDrafts(names, fieldDraft).some((draft) => !draft.refused);
}
