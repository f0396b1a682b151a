import { defineConfig } from "vitest/config";

/** A file's name says what it needs: the build, the build and Chromium, or nothing but the source. */
const HEADLESS = "tests/**/*.headless.test.js";
const BROWSER = "tests/**/*.browser.test.js";

/** A headless tab has its own copy of the code, and is gone before optimising that copy has paid. */
const SHORT_LIVED_TABS = ["--no-opt", "--min-semi-space-size=32", "--max-semi-space-size=32"];

export default defineConfig({
  test: {
    testTimeout: 120_000,
    hookTimeout: 120_000,
    maxWorkers: 2,
    expect: { poll: { timeout: 30_000 } },
    projects: [
      {
        extends: true,
        test: { name: "pure", include: ["tests/**/*.test.js"], exclude: [HEADLESS, BROWSER], isolate: false },
      },
      { extends: true, test: { name: "headless", include: [HEADLESS], execArgv: SHORT_LIVED_TABS } },
      { extends: true, test: { name: "browser", include: [BROWSER], execArgv: SHORT_LIVED_TABS } },
    ],
  },
});
