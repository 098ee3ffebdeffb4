import { defineConfig, type PluginOption } from "vite";
import { VitePWA } from "vite-plugin-pwa";
import { basicFonts } from "./tools/site/basic-fonts.ts";
import { emoji } from "./tools/site/emoji.ts";
import { excerpts } from "./tools/site/excerpts.ts";
import { icons } from "./tools/site/icons.ts";
import { licences } from "./tools/site/licences.ts";
import { manifests } from "./tools/site/manifests.ts";
import { ONE_FILE_MODE, oneFile } from "./tools/site/one-file.ts";
import { SERVICE_FILE, service } from "./tools/site/service.ts";
import { splash } from "./tools/site/splash.ts";

const BACKGROUND = "#fff1d6";

/** Those of a first visit's screen. They go into the script, which saves a request for each. */
const FIRST_PICTURES = [
  "backhand-index-pointing-up",
  "front-facing-baby-chick",
  "globe-showing-europe-africa",
  "handshake",
  "hot-beverage",
  "owl",
  "trophy",
  "unicorn",
];

/** What only a site on a host has: it can be installed, kept for offline play, and have rooms. */
function hostedSite(): PluginOption {
  return [
    icons("web/foundation/ui/logo.svg", BACKGROUND),
    manifests(BACKGROUND),
    service(),
    VitePWA({
      strategies: "injectManifest",
      srcDir: "shell/offline/worker",
      filename: "service-worker.ts",
      injectRegister: false,
      injectManifest: { globPatterns: ["**/*"], globIgnores: [SERVICE_FILE], rollupFormat: "iife" },
      manifest: false,
    }),
  ];
}

export default defineConfig(({ mode }) => ({
  root: "web",
  // Every address is relative, so that the site works from any sub-path.
  base: "./",
  publicDir: false,
  css: { lightningcss: { drafts: { customMedia: true } } },
  build: {
    outDir: "../dist",
    emptyOutDir: true,
    // The oldest browsers that play. The workers and the style sheets follow this too.
    target: ["safari15.4", "ios15.4", "chrome105", "firefox121"],
    // A font or a scene must stay a file of its own, to be fetched only with its theme.
    assetsInlineLimit: 0,
    modulePreload: false,
  },
  plugins: [
    basicFonts("web/state/themes/fonts.css"),
    emoji({ inline: (name) => mode === ONE_FILE_MODE || FIRST_PICTURES.includes(name) }),
    excerpts(),
    licences({ inline: mode === ONE_FILE_MODE }),
    splash("web/shell/app/splash.ts"),
    mode === ONE_FILE_MODE ? oneFile("web/shell/app/unpack.ts") : hostedSite(),
  ],
}));
