import { defineConfig } from "vitest/config";

/** Tests that import only source, so they need no build, no table and no browser. */
const PURE = ["tests/{rules,ledger}/**/*.test.js", "tests/**/*.pure.test.js"];

/** A headless tab has its own copy of the code, and is gone before optimising that copy has paid. */
const SHORT_LIVED_TABS = ["--no-opt", "--min-semi-space-size=32", "--max-semi-space-size=32"];

export default defineConfig({
  test: {
    testTimeout: 120_000,
    hookTimeout: 120_000,
    maxWorkers: 2,
    expect: { poll: { timeout: 30_000 } },
    projects: [
      { extends: true, test: { name: "pure", include: PURE, isolate: false } },
      {
        extends: true,
        test: { name: "built", include: ["tests/**/*.test.js"], exclude: PURE, execArgv: SHORT_LIVED_TABS },
      },
    ],
  },
});
