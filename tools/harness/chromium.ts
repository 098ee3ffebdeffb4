import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

/** Keeps the browser from making network requests of its own. */
export const QUIET_FLAGS = [
  "--disable-gpu",
  "--disable-quic",
  "--no-first-run",
  "--disable-background-networking",
  "--disable-component-update",
  "--disable-sync",
];

/** The first of these programs that is on the PATH. */
export function findProgram(...names: string[]): string | undefined {
  const folders = (process.env.PATH ?? "").split(delimiter);
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
}

/** Chromium without its windows and toolbars opens a page in half the time. Any Chrome will do. */
export function findHeadlessChromium(): string {
  return process.env.CHROMIUM ?? findProgram("chromium-headless-shell") ?? findChromium();
}

export function findChromium(): string {
  const path = process.env.CHROMIUM ?? findProgram("chromium", "chromium-browser", "google-chrome");
  if (!path) throw new Error("Install Chromium, or set CHROMIUM to the path of a Chrome browser.");
  return path;
}
