import { onBecomeWriter } from "../../foundry/writer/election.ts";
import { activeRuleSet } from "../../foundry/package.ts";
import { warn } from "../../foundry/i18n.ts";
import { localize } from "../sheets/rows.ts";
import { removeScratch, runChecks } from "./checks/run-checks.ts";
import { isScratch, type Result } from "./types.ts";
import "./window.css";

const { ApplicationV2, HandlebarsApplicationMixin } = foundry.applications.api;

const ICONS = { passed: "check", failed: "xmark", skipped: "minus" };

// A run goes on, and cleans up, if its window is closed.
let results: Result[] = [];
let running = false;
let shown: SelfCheck | undefined;

function summary(): string {
  const count = (wanted: string): number => results.filter(({ outcome }) => outcome === wanted).length;
  return localize("selfCheck.summary", { passed: count("passed"), failed: count("failed"), skipped: count("skipped") });
}

function report(): string {
  const modules = game.modules.filter(({ active }) => active).map(({ id, version }) => `${id} ${version}`);
  const setting = localize("selfCheck.setting", {
    footing: { plain: game.system.version },
    foundry: { plain: game.version },
    ruleSet: { plain: activeRuleSet().id },
    browser: { plain: navigator.userAgent },
    modules: { plain: modules.join(", ") || "–" },
  });
  const lines = results.map(
    ({ label, outcome, detail }) => `[${localize(`selfCheck.${outcome}`)}] ${label}${detail ? `: ${detail}` : ""}`,
  );
  return [setting, summary(), "", ...lines].join("\n");
}

async function run(): Promise<void> {
  if (running) return;
  [results, running] = [[], true];
  void shown?.render();
  try {
    await runChecks((result) => {
      results.push(result);
      void shown?.render();
    });
  } catch (error) {
    warn(error);
  }
  running = false;
  await shown?.render();
}

async function copy(): Promise<void> {
  await game.clipboard.copyPlainText(report());
  ui.notifications.info(localize("selfCheck.copied"));
}

class SelfCheck extends HandlebarsApplicationMixin(ApplicationV2) {
  static override DEFAULT_OPTIONS = {
    id: "footing-self-check",
    classes: ["footing", "footing-dialog", "footing-self-check"],
    window: { title: "FOOTING.selfCheck.title", icon: "fa-solid fa-stethoscope" },
    position: { width: 520, top: 40 },
    actions: { run, copy },
  };

  static override PARTS = {
    body: { template: "systems/footing/templates/self-check/window.hbs", scrollable: [".footing-scroll"] },
  };

  constructor() {
    super();
    // oxlint-disable-next-line no-this-alias
    shown = this;
  }

  protected override async _prepareContext() {
    const isDone = !running && results.length > 0;
    const rows = results.map((result) => ({ ...result, icon: ICONS[result.outcome] }));
    const hasFailed = results.some(({ outcome }) => outcome === "failed");
    return { rows, running, hasFailed, summary: summary(), report: isDone && report(), tabs: {} };
  }
}

/** Call in `init`. */
export function registerSelfCheck(): void {
  game.settings.registerMenu("footing", "selfCheck", {
    name: "FOOTING.selfCheck.title",
    label: "FOOTING.selfCheck.open",
    hint: "FOOTING.selfCheck.hint",
    icon: "fa-solid fa-stethoscope",
    type: SelfCheck,
    restricted: true,
  });
  // What a run left behind when its tab was closed.
  onBecomeWriter(async () => {
    if (!running && (game.scenes.some(isScratch) || game.actors.some(isScratch))) await removeScratch();
  });
}
