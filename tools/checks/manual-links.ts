// Whatever the manual points to must exist: a link's file, its heading, and each source path that
// stands in backticks.

import { dirname, join } from "node:path";
import type { Sources } from "./source-graph";

const withoutCode = (page: string) => page.replace(/^```[\s\S]*?^```/gm, "");

/** As GitHub makes them from the headings. */
function anchorsOf(page: string): string[] {
  return [...withoutCode(page).matchAll(/^#+ (.*)/gm)].map(([, heading = ""]) =>
    heading
      .toLowerCase()
      .replace(/[^\p{L}\p{N} _-]/gu, "")
      .replaceAll(" ", "-"),
  );
}

export function deadLinks(sources: Sources): string[] {
  const exists = (path: string) =>
    [...sources.keys()].some((file) => `${file}/`.startsWith(join(path, "/")));
  const dead: string[] = [];
  for (const [page, text] of [...sources].filter(([path]) => path.endsWith(".md"))) {
    for (const [, link = ""] of withoutCode(text).matchAll(/\]\(([^):]+)\)/g)) {
      const [file, anchor] = link.split("#");
      const target = file ? join(dirname(page), file) : page;
      const hasAnchor = !anchor || anchorsOf(sources.get(target) ?? "").includes(anchor);
      if (!exists(target) || !hasAnchor) dead.push(`${page} links to ${link}`);
    }
    for (const [, path = ""] of text.matchAll(/`((?:src|web|tests|tools|bench)\/[\w./-]*)`/g)) {
      if (!exists(path)) dead.push(`${page} names ${path}`);
    }
  }
  return dead;
}
