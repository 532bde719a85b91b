import { defineConfig } from "@playwright/test";
import { launchOptions } from "./scripts/chromium.mjs";

export default defineConfig({
  testDir: "tests",
  projects: [
    { name: "server", testIgnore: "standalone.spec.ts" },
    {
      name: "file",
      testIgnore: ["limits.spec.ts", "links.spec.ts", "person.spec.ts", "schemas.spec.ts", "sheets.spec.ts"],
    },
  ],
  timeout: 300_000,
  expect: { timeout: 30_000 },
  workers: 2,
  fullyParallel: true,
  forbidOnly: !!process.env.CI,
  // A shared machine can stall a browser. A test that passes only on its second try is reported as flaky.
  retries: process.env.CI ? 1 : 0,
  reporter: "list",
  use: {
    actionTimeout: 30_000,
    launchOptions,
  },
});
