import { useMutation, type UseMutationResult } from '@tanstack/react-query';
import { useWorkspace } from '#client/data/use-workspace.ts';
import type { Send } from '#client/offline/http.ts';
import { showToast } from '#client/ui/toast.tsx';
import { type CustomerDetails, customerDetails } from '#domain/admin/customer.ts';

/** `path` follows the customer's own. */
type Change = Send & { path: string };

/** Changes one customer's account, and says `done`. The reply is her account as it then is. */
export function useCustomerChange(
  id: string,
  done: string,
): UseMutationResult<CustomerDetails, Error, Change> {
  const { api, queries } = useWorkspace();
  return useMutation({
    mutationFn: ({ path, ...request }: Change) =>
      api.json(`/admin/customers/${id}/${path}`, customerDetails, request),
    onSuccess(after) {
      queries.setQueryData(['customer', id], after);
      showToast(done);
    },
  });
}
