import { defineConfig } from "@playwright/test";
import { findHeadlessChromium, QUIET_FLAGS } from "../../tools/harness/chromium";

export default defineConfig({
  outputDir: "../../build/browser-results",
  globalSetup: "./serve.ts",
  fullyParallel: true,
  forbidOnly: Boolean(process.env.CI),
  workers: 2,
  timeout: 120_000,
  expect: { timeout: 15_000 },
  reporter: "dot",
  use: {
    baseURL: process.env.GAME_URL,
    viewport: { width: 1024, height: 768 },
    // Animations are drawn in software here, which costs more than the tests themselves.
    reducedMotion: "reduce",
    actionTimeout: 15_000,
    // Only the offline tests need the whole site to be cached on every visit.
    serviceWorkers: "block",
    launchOptions: {
      executablePath: findHeadlessChromium(),
      // A name that is not localhost makes loopback count as an insecure school network.
      args: [...QUIET_FLAGS, "--host-resolver-rules=MAP school.test 127.0.0.1"],
    },
  },
});
