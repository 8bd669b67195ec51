import { Trans, useLingui } from '@lingui/react/macro';
import { useMutation } from '@tanstack/react-query';
import { type ReactElement, useState } from 'react';
import * as v from 'valibot';
import { useDraft } from '#client/data/use-draft.ts';
import { useWorkspace } from '#client/data/use-workspace.ts';
import { Button } from '#client/ui/button.tsx';
import { Choice } from '#client/ui/choice.tsx';
import { DateField } from '#client/ui/date-field.tsx';
import { Dialog } from '#client/ui/dialog.tsx';
import { Form } from '#client/ui/form.tsx';
import { TextField } from '#client/ui/text-field.tsx';
import { Failure } from '#client/widgets/site/failure.tsx';
import { codeLimits, codesInput } from '#domain/billing/code.ts';
import { readNumber } from '#domain/text/numbers.ts';

const names = ['days', 'percent', 'count', 'uses', 'until', 'code', 'note'] as const;
type Name = (typeof names)[number];
const form = v.object({
  gives: v.picklist(['days', 'percent']),
  ...v.entriesFromList(names, v.string()),
});
const blank: v.InferOutput<typeof form> = {
  gives: 'days',
  days: '365',
  percent: '',
  count: '1',
  uses: '1',
  until: '',
  code: '',
  note: '',
};

export function NewCodesDialog({
  onMade,
  onClose,
}: Record<'onMade' | 'onClose', () => void>): ReactElement {
  const { t } = useLingui();
  const { api, queries } = useWorkspace();
  const [typed = blank, setTyped] = useDraft('new-codes', form);
  const [tried, setTried] = useState(false);
  const { gives, count, uses, until, note } = typed;
  const isSingle = readNumber(count) === 1;
  const code = (isSingle && typed.code.trim()) || null;
  const json = { [gives]: typed[gives], count, uses, until, note, code };
  const { issues = [] } = v.safeParse(codesInput, json);

  function faultOf(name: Name): string | undefined {
    if (!tried || !issues.some(({ path }) => path?.[0].key === name)) return undefined;
    if (name === 'code') return t`Write 6 to 40 Latin letters and digits. Dashes are allowed.`;
    if (name === 'note') return t`A note can have up to 100 characters.`;
    if (name === 'until') return t`Choose a date.`;
    const limit = codeLimits[name];
    return t`Write a whole number from 1 to ${limit}.`;
  }
  const field = (name: Name) => ({
    value: typed[name],
    error: faultOf(name),
    onChange: ({ target }: { target: { value: string } }) =>
      setTyped({ ...typed, [name]: target.value }),
  });
  const number = (name: Name) => ({ ...field(name), dir: 'ltr', inputMode: 'numeric' as const });

  const make = useMutation({
    mutationFn: () => api.json('/admin/codes', v.object({}), { json }),
    async onSuccess() {
      await queries.invalidateQueries({ queryKey: ['code-batches'] });
      setTyped(undefined);
      onMade();
      onClose();
    },
  });
  function submit(): void {
    setTried(true);
    if (!issues.length) make.mutate();
  }

  return (
    <Dialog title={t`New codes`} onClose={onClose}>
      <Form onSubmit={submit} locked={make.isPending}>
        <Choice
          label={t`What it gives`}
          value={gives}
          options={[
            { value: 'days', label: t`Days of subscription` },
            { value: 'percent', label: t`Discount` },
          ]}
          onChange={(value) => setTyped({ ...typed, gives: value })}
        />
        <TextField label={gives === 'days' ? t`Days` : t`Discount in percent`} {...number(gives)} />
        <TextField label={t`Number of codes`} {...number('count')} />
        <TextField label={t`Uses of each code`} {...number('uses')} />
        <DateField
          label={t`Last day to use it (optional)`}
          {...field('until')}
          onClear={() => setTyped({ ...typed, until: '' })}
        />
        {isSingle && (
          <TextField
            label={t`Your own wording for the code (optional)`}
            dir="ltr"
            autoCapitalize="characters"
            {...field('code')}
          />
        )}
        <TextField label={t`A note for the Admins (optional)`} {...field('note')} />
        <Failure error={make.error} />
        <Button type="submit" variant="primary" disabled={make.isPending}>
          <Trans>Make the codes</Trans>
        </Button>
      </Form>
    </Dialog>
  );
}
