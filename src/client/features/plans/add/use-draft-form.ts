import { type ChangeEvent, type SyntheticEvent, useState } from 'react';
import { flushSync } from 'react-dom';
import * as v from 'valibot';
import { errorText } from '#client/data/error-text.ts';
import { useDraft } from '#client/data/use-draft.ts';
import { attempt, AppError } from '#domain/app-error.ts';

const texts = v.record(v.string(), v.string());

export interface DraftForm {
  bind(field: string): {
    value: string;
    error: string | undefined;
    onChange: (event: ChangeEvent<{ value: string }>) => void;
  };
  set(field: string, value: string): void;
  /** Inside `work`: reads one field, and shows an AppError that `read` throws beside it. */
  check<T>(field: string, read: (text: string) => T): T;
  /** Runs `work`, and empties the form if it throws nothing. Focus goes to what needs typing next. */
  submit(event: SyntheticEvent<HTMLFormElement>, work: () => void): void;
}

/** A form of several fields whose text survives a reload. It has a field called `name`. */
export function useDraftForm(draftName: string, label: string): DraftForm {
  const [draft = {}, setDraft] = useDraft(draftName, texts);
  const [error, setError] = useState<{ field: string; text: string }>();
  let checking = 'name';
  function set(field: string, value: string): void {
    const next = { ...draft, [field]: value };
    const text = Object.values(next).filter(Boolean).join(' · ');
    setError(undefined);
    setDraft(text ? next : undefined, { label, text });
  }
  return {
    bind: (field) => ({
      value: draft[field] ?? '',
      error: error?.field === field ? error.text : undefined,
      onChange: ({ target }) => set(field, target.value),
    }),
    set,
    check(field, read) {
      checking = field;
      const value = read(draft[field] ?? '');
      checking = 'name';
      return value;
    },
    submit(event, work) {
      event.preventDefault();
      const form = event.currentTarget;
      flushSync(() => {
        const refusal = attempt(work);
        if (refusal instanceof AppError)
          return setError({ field: checking, text: errorText(refusal) });
        setError(undefined);
        setDraft(undefined);
      });
      const next =
        form.querySelector<HTMLElement>('[aria-invalid=true]') ?? form.querySelector('input');
      next?.focus();
    },
  };
}
