import { showToast } from '#client/ui/toast.tsx';

/** Confirms a small edit, briefly: there are many, and the result is on the screen already. */
export function confirmEdit(text: string): void {
  showToast(text, { ms: 1500 });
}
