let isAsked = false;

/** Asks the browser not to evict the outbox and the downloads. Firefox puts the question to her. */
export function keepStorage(): void {
  if (isAsked) return;
  isAsked = true;
  navigator.storage?.persist?.().catch(() => undefined);
}
