import { readFileSync } from "node:fs";
import { Resvg } from "@resvg/resvg-js";
import type { Plugin } from "vite";

/** The first is for Apple's home screen, and the others for the web app manifest. */
const SIZES = [180, 192, 512];

/** Renders the logo as app icons, with enough margin for a launcher to crop them to a circle. */
export function icons(logoPath: string, background: string): Plugin {
  return {
    name: "icons",
    generateBundle() {
      const logo = readFileSync(logoPath, "utf8").replace(
        "<svg ",
        '<svg x="19" y="19" width="62" height="62" ',
      );
      const icon = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100">${logo}</svg>`;
      for (const size of SIZES) {
        const painter = new Resvg(icon, {
          background,
          fitTo: { mode: "width", value: size },
          font: { loadSystemFonts: false },
        });
        this.emitFile({
          type: "asset",
          fileName: `icon-${size}.png`,
          source: painter.render().asPng(),
        });
      }
    },
  };
}
