import { createRequire } from "node:module";
import { optimize } from "svgo";
import type { Plugin } from "vite";

interface IconSet {
  width: number;
  height: number;
  icons: Record<string, { body: string } | undefined>;
}

const PREFIX = "emoji:";

/** Lets `import url from "emoji:unicorn"` take that one picture out of the Fluent set. */
export function emoji({ inline }: { inline(name: string): boolean }): Plugin {
  const set: IconSet = createRequire(import.meta.url)("@iconify-json/fluent-emoji-flat/icons.json");
  return {
    name: "emoji",
    resolveId: (id) => (id.startsWith(PREFIX) ? `\0${id}` : undefined),
    load(id) {
      if (!id.startsWith(`\0${PREFIX}`)) return undefined;
      const name = id.slice(PREFIX.length + 1);
      const body = set.icons[name]?.body ?? this.error(`There is no emoji called "${name}"`);
      const drawn = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${set.width} ${set.height}">${body}</svg>`;
      // A tenth of a unit is 0.3% of the width, which cannot be seen. It nearly halves the size.
      const source = optimize(drawn, { floatPrecision: 1, multipass: true }).data;
      if (inline(name)) {
        // Escaping the rest would only make it compress worse.
        const address = `data:image/svg+xml,${source.replace(/[#%]/g, encodeURIComponent)}`;
        return `export default ${JSON.stringify(address)};`;
      }
      const file = this.emitFile({ type: "asset", name: `${name}.svg`, source });
      return `export default import.meta.ROLLUP_FILE_URL_${file};`;
    },
  };
}
