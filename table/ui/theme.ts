export const THEMES = { light: "Light", dark: "Dark", mixed: "Dark, light chat" };
const KEY = "table.theme";

export const currentTheme = (): string =>
  localStorage.getItem(KEY) ?? (matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light");

/** Foundry can show light chat cards beside dark windows, so the table can too. */
export function applyTheme(theme = currentTheme()): void {
  document.body.classList.toggle("theme-light", theme === "light");
  document.body.classList.toggle("theme-dark", theme !== "light");
  for (const name of ["themed", "theme-light"])
    document.querySelector(".chat-log")?.classList.toggle(name, theme === "mixed");
}

export function chooseTheme(theme: string): void {
  localStorage.setItem(KEY, theme);
  applyTheme();
}
