import { useLingui } from '@lingui/react/macro';
import * as v from 'valibot';
import { useSharedDraft } from '#client/data/use-draft.ts';

const schema = v.object({
  text: v.string(),
  to: v.nullable(v.string()),
  actionId: v.nullable(v.string()),
});
type Fields = v.InferOutput<typeof schema>;

export interface CommentDraft extends Fields {
  change: (changes: Partial<Fields>) => void;
  clear: () => void;
}

/** The first change stores `start` too, so a comment that arrives as she types cannot change whom hers is for. */
export function useCommentDraft(about: string, start: Omit<Fields, 'text'>): CommentDraft {
  const { t } = useLingui();
  const [draft = { ...start, text: '' }, store] = useSharedDraft(`${about}.comment`, schema);
  function change(changes: Partial<Fields>): void {
    const next = { ...draft, ...changes };
    store(next, next.text ? { label: t`Comment`, text: next.text } : undefined);
  }
  return { ...draft, change, clear: () => store(undefined) };
}
