import { useLingui } from '@lingui/react/macro';
import { useRef, useState } from 'react';
import * as v from 'valibot';
import { useDraft } from '#client/data/use-draft.ts';
import { useMe } from '#client/data/use-me.ts';
import { isAddress, splitAddresses } from '#domain/sharing/addresses.ts';
import { MOST_RECIPIENTS } from '#domain/sharing/share.ts';

const draft = v.object({ added: v.array(v.string()), text: v.string() });

export interface AddressList extends v.InferOutput<typeof draft> {
  error: string | undefined;
  type(text: string): void;
  /** Moves what is typed to the list, and gives the list. Undefined if some of it had to stay. */
  add(text?: string): string[] | undefined;
  remove(addresses: string[]): void;
}

/** The addresses that a share form is collecting. They survive a reload and a failed call. */
export function useAddressList(entityId: string): AddressList {
  const { t } = useLingui();
  const own = useMe().email;
  const [{ added, text } = { added: [], text: '' }, store] = useDraft(`${entityId}.share`, draft);
  const [error, setError] = useState<string>();
  // Sent addresses are removed when the reply comes, and she may have typed more by then.
  const latest = useRef({ added, text });

  function keep(added: string[], text: string, error?: string): void {
    const all = [...added, text].join(' ').trim();
    store(all || text ? { added, text } : undefined, { label: t`People to share with`, text: all });
    latest.current = { added, text };
    setError(error);
  }

  function objection(address: string, list: string[]): string | undefined {
    const limit = MOST_RECIPIENTS;
    if (!isAddress(address)) return t`This is not a valid e-mail address.`;
    if (address === own) return t`That is your own address.`;
    if (list.length >= limit) return t`The most addresses at one time is ${limit}.`;
    return undefined;
  }

  function add(typed = text): string[] | undefined {
    const [list, left]: [string[], string[]] = [[...added], []];
    let first: string | undefined;
    for (const address of splitAddresses(typed)) {
      if (list.includes(address)) continue;
      const reason = objection(address, list);
      first ??= reason;
      (reason ? left : list).push(address);
    }
    const onlyRepeats = typed.trim() && list.length === added.length;
    keep(
      list,
      left.join(' '),
      first ?? (onlyRepeats ? t`This address is already added.` : undefined),
    );
    return left.length ? undefined : list;
  }

  return {
    added,
    text,
    error,
    add,
    type: (next) => keep(added, next),
    remove(addresses) {
      const now = latest.current;
      keep(
        now.added.filter((address) => !addresses.includes(address)),
        now.text,
      );
    },
  };
}
