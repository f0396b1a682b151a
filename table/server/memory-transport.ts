import type { Transport } from "../protocol.ts";

/** The two ends of a connection within one process. The server adds the delay. */
export function memoryTransports(): [Transport, Transport] {
  const listeners: { onText(text: string): void; onClose(): void }[] = [];
  let open = true;
  const end = (own: number): Transport => ({
    send(text) {
      if (open) listeners[1 - own]?.onText(text);
    },
    listen: (onText, onClose) => void (listeners[own] = { onText, onClose }),
    close() {
      if (!open) return;
      open = false;
      listeners.forEach((listener) => listener.onClose());
    },
  });
  return [end(0), end(1)];
}
