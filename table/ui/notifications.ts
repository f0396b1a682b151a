import { clean } from "./clean.ts";
import { html, icon } from "./dom.ts";
import { game } from "../client/game.ts";
import { localize } from "./localize.ts";

const ICONS = { info: "circle-info", success: "circle-check", warning: "triangle-exclamation", error: "circle-xmark" };
const SHOWN_MS = 6000;
interface NoticeOptions {
  localize?: boolean;
  format?: Record<string, unknown>;
  permanent?: boolean;
}

export const noticeBoard = html("div", { id: "notifications", role: "status" });

function notify(message: unknown, type: keyof typeof ICONS = "info", options: NoticeOptions = {}): void {
  let text = message instanceof Error ? message.message : String(message);
  if (options.format) text = game.i18n.format(text, options.format);
  else if (options.localize) text = localize(text);
  const notice = html("div", { class: `notification ${type}` }, icon(ICONS[type]), html("p", {}, clean(text)));
  notice.addEventListener("click", () => notice.remove());
  noticeBoard.append(notice);
  if (!options.permanent) setTimeout(() => notice.remove(), SHOWN_MS);
}

export const notifications = {
  notify,
  info: (message: unknown, options?: NoticeOptions) => notify(message, "info", options),
  success: (message: unknown, options?: NoticeOptions) => notify(message, "success", options),
  warn: (message: unknown, options?: NoticeOptions) => notify(message, "warning", options),
  error: (message: unknown, options?: NoticeOptions) => notify(message, "error", options),
};

/** Does something that the user asked for, and tells them why if it fails. */
export async function attempt(work: () => unknown): Promise<void> {
  try {
    await work();
  } catch (error) {
    notify(html("p", {}, error instanceof Error ? error.message : String(error)).innerHTML, "error");
  }
}
