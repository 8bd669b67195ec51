import * as v from 'valibot';
import { useDraft } from '#client/data/use-draft.ts';

const filters = v.object({ search: v.string(), subscription: v.string() });
type Filter = v.InferOutput<typeof filters>;

/** It is kept, so that the list is the same on the way back from a customer. */
export function useCustomerFilter(): [Filter, (filter: Filter) => void] {
  const [filter = { search: '', subscription: 'any' }, setFilter] = useDraft('customers', filters);
  return [filter, setFilter];
}
