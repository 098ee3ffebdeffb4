import { expect, test } from "vitest";
import { deadLinks } from "../../tools/checks/manual-links";
import { readSources } from "../../tools/checks/source-graph";

const deadIn = (readme) =>
  deadLinks(
    new Map([
      ["README.md", readme],
      ["docs/play.md", "# Play\n\n## 3×3, `fast`\n\n```sh\n# Comment\n```\n"],
      ["web/main.tsx", ""],
    ]),
  );

test("the manual has no dead link, anchor or path", () => {
  expect(deadLinks(readSources())).toEqual([]);
});

test("a file, a heading, a folder and another site are found", () => {
  const readme = "# Top\n[a](docs/play.md#33-fast) [b](#top) [c](https://example.org/x) `web/`";
  expect(deadIn(readme)).toEqual([]);
});

test.for([
  "[a](docs/gone.md)",
  "[a](docs/play.md#gone)",
  "[a](docs/play.md#comment)",
  "[a](#gone)",
  "`web/main.ts`",
])("%s is dead", (text) => {
  expect(deadIn(text)).toHaveLength(1);
});
