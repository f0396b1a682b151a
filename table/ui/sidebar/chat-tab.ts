/** `ui.sidebar`. In Foundry the chat is seen only while the sidebar is expanded and on the chat's tab. */
const KEY = "table.chatHidden";
const startsHidden = sessionStorage.getItem(KEY) !== null;
let expanded = !startsHidden;
let tab = startsHidden ? "combat" : "chat";
let onChange = (): void => {};

export const isChatShown = (): boolean => expanded && tab === "chat";

export const sidebarApp = {
  expand(): void {
    expanded = true;
    onChange();
  },
  collapse(): void {
    expanded = false;
    onChange();
  },
  changeTab(next: string, group: string): void {
    if (!next || group !== "primary") throw new Error(`The sidebar has no tab "${next}" in the group "${group}".`);
    tab = next;
    onChange();
  },
};

/** Neither expanding nor changing the tab is then enough alone, and a reload hides the chat again. */
export function hideChat(): void {
  sessionStorage.setItem(KEY, "yes");
  sidebarApp.changeTab("combat", "primary");
  sidebarApp.collapse();
}

export function showChat(): void {
  sessionStorage.removeItem(KEY);
  sidebarApp.changeTab("chat", "primary");
  sidebarApp.expand();
}

export function watchChatShown(draw: (isShown: boolean) => void): void {
  onChange = () => draw(isChatShown());
  onChange();
}
