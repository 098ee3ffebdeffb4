import type { Plugin } from "vite";

export const SERVICE_FILE = "api/v1/service.json";

/** What a static host answers when the page asks for rooms. `tictactoe serve` gives its own. */
export function service(): Plugin {
  return {
    name: "service",
    generateBundle() {
      this.emitFile({ type: "asset", fileName: SERVICE_FILE, source: '{"rooms":false}\n' });
    },
  };
}
