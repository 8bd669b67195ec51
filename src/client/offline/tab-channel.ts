/** What one tab, or the worker, tells the others. Each then reads the databases for itself. */
export type TabMessage = 'account' | 'outbox' | 'synced' | 'downloads' | 'catalogue' | 'uploads';

export interface TabChannel {
  tell(message: TabMessage): void;
  close(): void;
}

export function openTabChannel(onMessage: (message: TabMessage) => void): TabChannel {
  const channel = new BroadcastChannel('masar');
  let open = true;
  channel.onmessage = ({ data }: MessageEvent<TabMessage>) => onMessage(data);
  return {
    tell: (message) => void (open && channel.postMessage(message)),
    close() {
      open = false;
      channel.close();
    },
  };
}
