// Covers: web vite.config.ts cmake/wasm.cmake src/wasm/CMakeLists.txt
//
// The scripts and the WebAssembly keep to what Safari 15.4 has.

import { execFileSync } from "node:child_process";
import { parse } from "acorn";
import { APIS, findNewerApis } from "../../tools/checks/newer-apis";
import { expect, WIN } from "./game";
import { playOut, test } from "./rooms";
import { builtSite } from "./static-host";

/** The page, Preact and its signals use these only where they exist. */
const OPTIONAL = ["setSinkId", "moveBefore", "Symbol.dispose"];

const filesLike = (pattern) => {
  const files = [...builtSite()].filter(([name]) => pattern.test(name));
  expect(files).not.toEqual([]);
  return files;
};

test("no script names a newer API or has newer syntax", () => {
  const found = filesLike(/\.js$/).flatMap(([name, bytes]) =>
    findNewerApis(String(bytes))
      .filter((api) => !OPTIONAL.includes(api))
      .map((api) => `${name}: ${api}`),
  );
  expect(found).toEqual([]);
});

test("the splash's script is ES5, for browsers that are older still", () => {
  const [[, script]] = filesLike(/splash-.*\.js$/);
  expect(() => parse(String(script), { ecmaVersion: 5 })).not.toThrow();
});

test("the modules use no newer feature of WebAssembly", () => {
  // WABT's default features are those of WebAssembly 2.0, of which Safari 15.4 lacks only SIMD.
  for (const [name] of filesLike(/\/(?!engine-simd)[^/]*\.wasm$/)) {
    expect(() => execFileSync("wasm-validate", ["--disable-simd", `dist/${name}`])).not.toThrow();
  }
});

function removeApis(apis) {
  for (const { owner, member } of apis) {
    const holder = owner === "Window" ? globalThis : globalThis[owner];
    if (!member) delete globalThis[owner];
    else
      for (const object of [holder, holder?.prototype])
        if (object) Reflect.deleteProperty(object, member);
  }
}

const pathOf = ({ owner, member }) => `${owner}.${member}`;
/** A path may be both old and new: `Response` has a method `json`, and later gained a static one. */
const OLDER = new Set(APIS.filter((api) => api.isSupported).map(pathOf));
const NEWER = APIS.filter((api) => !OLDER.has(pathOf(api)));
const asOldSafari = (page) => page.addInitScript(removeApis, NEWER);

test("with every newer API removed, the game, Review and Learn work", async ({ game, page }) => {
  await asOldSafari(page);
  await page.clock.install();
  await game.open("level=master&speech=on");
  expect(
    await page.evaluate(() => [typeof [].toSorted, typeof URL.canParse, typeof [].at]),
  ).toEqual(["undefined", "undefined", "function"]);
  await game.rename("one", "Mia");
  await game.choose("Theme", "Night");
  await game.button("Hint").click();
  await game.playToTheEnd();
  await game.button("Review").click();
  await game.button("Previous move").click();
  await page.goBack();
  await game.button("Learn").click();
  await page.getByRole("button", { name: /Three in a row/ }).click();
  await expect(game.board).toBeVisible();
});

test("and so does an online game", async ({ meet, page }) => {
  await asOldSafari(page);
  const { host, guest } = await meet("clock=60", { prepare: asOldSafari });
  await playOut(WIN, host, guest);
  await expect(host.strikes.first()).toBeAttached();
});
