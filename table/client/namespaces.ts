import type { Data } from "../protocol.ts";

/** `boot` fills these with what needs no DOM, and the layer adds the rest. */
export const foundry: Data = {};
export const ui: Data = {};

export function notifyError(message: string): void {
  const notifications = ui.notifications as { error(message: string): unknown } | undefined;
  if (notifications) notifications.error(message);
  else console.error(message);
}
