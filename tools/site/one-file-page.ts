import { createHash } from "node:crypto";
import { gzipSync } from "node:zlib";

/** A browser hashes the text after it has made all line ends alike, so a mail may change them. */
function hashOf(text: string): string {
  return `'sha256-${createHash("sha256").update(text).digest("base64")}'`;
}

/** Only these scripts and this style sheet apply, and nothing comes from a network or the disk. */
function securityPolicy(scripts: string[], style: string): string {
  return [
    "default-src 'none'",
    `script-src ${scripts.map(hashOf).join(" ")} 'wasm-unsafe-eval'`,
    `style-src ${hashOf(style)}`,
    "img-src data:",
    "font-src data:",
    "connect-src data:",
    "worker-src blob: data:",
    "base-uri 'none'",
    "form-action 'none'",
  ].join("; ");
}

/**
 * Returns Vite's `html` with the files that it names inside it. `take` gives the text of each. The
 * page's script goes in compressed, and `unpacker` is the script that starts it.
 */
export function oneFilePage(
  html: string,
  take: (name: string) => string,
  unpacker: string,
): string {
  let page = html;
  const takeTag = (tag: RegExp): string => {
    const [whole, name] = tag.exec(page) ?? [];
    if (!whole || !name) throw new Error(`The page has no tag like ${tag}`);
    page = page.replace(whole, "");
    return take(name);
  };
  const splash = takeTag(/ *<script defer src="\.\/(.+?)".*\n/);
  const script = takeTag(/ *<script type="module".* src="\.\/(.+?)".*\n/);
  const style = takeTag(/ *<link rel="stylesheet".* href="\.\/(.+?)".*\n/);
  const packed = gzipSync(script, { level: 9 }).toString("base64");

  const policy = securityPolicy([splash, unpacker, script], style);
  // The packed script comes last, so that a file that was cut short still reports its failure.
  const body = [
    `<script>${splash}</script>`,
    `<script type="module">${unpacker}</script>`,
    `<script type="application/gzip" id="packed-script">${packed}</script>`,
  ];
  return page
    .replace("<title>", `<meta http-equiv="Content-Security-Policy" content="${policy}">\n    $&`)
    .replace("</head>", (end) => `<style>${style}</style>\n${end}`)
    .replace("</body>", (end) => [...body, end].join("\n"));
}
