import { defineConfig } from "vitest/config";

// These tests mostly wait, for clocks and timeouts, so many run at once.
export default defineConfig({
  test: {
    dir: "tests/rooms",
    globalSetup: "tests/rooms/cluster.ts",
    sequence: { concurrent: true },
    maxWorkers: 2,
    maxConcurrency: 6,
    testTimeout: 90_000,
    hookTimeout: 30_000,
  },
});
