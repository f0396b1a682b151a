import { existsSync } from "node:fs";
import { homedir } from "node:os";
import { delimiter, join } from "node:path";

const COMMANDS = ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "microsoft-edge"];
const MAC_APPS = ["Google Chrome", "Chromium", "Microsoft Edge"];
const WINDOWS_PROGRAMS = [
  "Google/Chrome/Application/chrome.exe",
  "Chromium/Application/chrome.exe",
  "Microsoft/Edge/Application/msedge.exe",
];

const inEach = (folders, files) => folders.filter(Boolean).flatMap((folder) => files.map((file) => join(folder, file)));

/** The path of an installed Chrome, Chromium or Edge, if there is one. FOOTING_BROWSER names another, or "none". */
export function findBrowser(env = process.env) {
  const chosen = env.FOOTING_BROWSER;
  if (chosen === "none") return undefined;
  if (chosen && !existsSync(chosen)) throw new Error(`FOOTING_BROWSER names ${chosen}, which does not exist.`);
  const macPrograms = MAC_APPS.map((app) => `${app}.app/Contents/MacOS/${app}`);
  return [
    chosen,
    ...inEach((env.PATH ?? "").split(delimiter), COMMANDS),
    ...inEach(["/Applications", join(homedir(), "Applications")], macPrograms),
    ...inEach([env.PROGRAMFILES, env["PROGRAMFILES(X86)"], env.LOCALAPPDATA], WINDOWS_PROGRAMS),
  ].find((path) => path && existsSync(path));
}
