import type { Data } from "../protocol.ts";
import type { Attributes } from "./dom.ts";
import { attempt } from "./notifications.ts";

export function getDragEventData(event: DragEvent): Data {
  try {
    return Object(JSON.parse(event.dataTransfer?.getData("text/plain") ?? ""));
  } catch {
    return {};
  }
}

export const dragSource = (data: Data): Attributes => ({
  draggable: "true",
  dragstart: (event: DragEvent) => event.dataTransfer?.setData("text/plain", JSON.stringify(data)),
});

export const dropTarget = (receive: (data: Data, event: DragEvent) => unknown): Attributes => ({
  dragover: (event: DragEvent) => event.preventDefault(),
  drop: (event: DragEvent) => (event.preventDefault(), attempt(() => receive(getDragEventData(event), event))),
});
