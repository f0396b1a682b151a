import { afterAll, expect, test, vi } from "vitest";
import { oddsInBrief } from "../../module/ui/figures.ts";

const STRINGS = { "FOOTING.ui.odds.chance": "{outcome} {percent}", "FOOTING.ui.odds.range": "{best} · {worst}" };
const format = (key, data) => (STRINGS[key] ?? key.slice(-1)).replace(/\{(\w+)\}/g, (_, name) => data[name]);
vi.stubGlobal("game", { i18n: { lang: "en", format, has: (key) => key in STRINGS } });
afterAll(() => vi.unstubAllGlobals());

test.each([
  [[0, 1, 0], "B"],
  [[0.6, 0.1, 0.3], "A 60% · C 30%"],
  [[0.03, 0.55, 0.42], "A 3% · B 55% · C 42%"],
])("the odds %j read in brief as %s", (chances, words) => {
  const outcomes = ["A", "B", "C"].map((label) => ({ label, tone: "good" }));
  expect(oddsInBrief({ outcomes, chances })).toBe(words);
});
