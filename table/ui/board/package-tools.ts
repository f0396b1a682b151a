import { Hooks } from "../../client/hooks.ts";
import { html } from "../dom.ts";
import { localize } from "../localize.ts";
import { attempt } from "../notifications.ts";

interface Tool {
  name: string;
  title: string;
  icon: string;
  button?: boolean;
  onChange?(event: Event, active: boolean): unknown;
}

/** The buttons that packages add to the token controls. */
export function packageTools(): HTMLElement[] {
  const tools: Record<string, Tool> = {};
  Hooks.callAll("getSceneControlButtons", { tokens: { tools } });
  return Object.values(tools)
    .filter(({ button }) => button)
    .map((tool) =>
      html(
        "button",
        {
          type: "button",
          "data-tool": tool.name,
          click: (event: Event) => attempt(() => tool.onChange?.(event, true)),
        },
        html("i", { class: tool.icon, "aria-hidden": "true" }),
        ` ${localize(tool.title)}`,
      ),
    );
}
