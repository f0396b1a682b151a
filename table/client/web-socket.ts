import type { Transport } from "../protocol.ts";

export function openSocket(url: string): Promise<Transport> {
  const socket = new WebSocket(url);
  const transport: Transport = {
    send(text) {
      if (socket.readyState === WebSocket.OPEN) socket.send(text);
    },
    close: () => socket.close(),
    listen(onText, onClose) {
      socket.onmessage = (event) => onText(event.data);
      socket.onclose = onClose;
    },
  };
  return new Promise((resolve, reject) => {
    socket.onopen = () => resolve(transport);
    socket.onerror = () => reject(new Error("The practice table's server does not answer."));
  });
}
