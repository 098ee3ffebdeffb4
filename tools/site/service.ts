import type { Plugin } from "vite";

export const SERVICE_FILE = "api/v1/service.json";

/**
 * Emits the file that tells the page that a static host has no rooms. `tictactoe serve` overrides
 * it.
 */
export function service(): Plugin {
  return {
    name: "service",
    generateBundle() {
      this.emitFile({ type: "asset", fileName: SERVICE_FILE, source: '{"rooms":false}\n' });
    },
  };
}
