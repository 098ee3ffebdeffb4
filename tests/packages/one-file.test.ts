// Covers: web/shell/app web/foundation/core web/index.html tools/site vite.config.ts scripts/release.sh
//
// The package that is one HTML file holds everything but online play, and works from a disk.

import { readdirSync, readFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import type { Browser } from "puppeteer-core";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { FREE_CELL } from "../../tools/harness/free-cell";
import { licencesText } from "../../tools/site/licences";
import { wordsByLanguage } from "../../tools/site/words";
import { LEVELS } from "../../web/foundation/core/protocol";
import { THEMES } from "../browser/themes";
import { scratch } from "../programs/programs";
import { BROWSERS, FilePage, PATIENCE } from "./file-page";

const name = readdirSync("build/packages").find((each) => /^tictactoe-[\d.]+\.html$/.test(each));
const path = resolve("build/packages", `${name}`);
const html = readFileSync(path, "utf8");

const STATUS = "[role=status]";
const NOTICE = "[role=alert]";

test("the file is under 1.5 MB", () => {
  expect(Buffer.byteLength(html)).toBeLessThan(1_500_000);
});

describe.each(Object.entries(BROWSERS))("in %s", (browserName, launch) => {
  let browser: Browser;
  beforeAll(async () => {
    browser = await launch();
  });
  afterAll(() => browser.close());

  const visit = (file = path) => FilePage.create(browser, pathToFileURL(file).href);
  const visitCopy = (text: string, as = "game.html") => visit(join(scratch({ [as]: text }), as));

  test("a game survives a reload, and is reviewed and kept", async () => {
    const game = await visit();
    await game.open("level=master");
    // Master's replies to these are forced: b2, then c1, then the win.
    await game.play("a1 b1");
    await game.page.reload();
    await game.play("c3");
    await game.expectText(STATUS, "Roboto wins!");
    await game.pressButton("Review");
    await game.expectText(STATUS, "Here the game turned");
    await game.open();
    await game.pressButton("Learn");
    await game.pressButton("My games");
    await game.expectText(".my-game", "Master");
  });

  test("Roboto answers in every game and at every level, and gives hints", async () => {
    const game = await visit();
    const boards = ["vanishing", "reverse", "ultimate", "15x15", "9x9", "6x6"];
    for (const [index, level] of LEVELS.entries()) {
      await game.open(`board=${boards[index % boards.length]}&level=${level}&mark=o&first=x`);
      await game.expectSome(".cell[data-mark]");
    }
    await game.expectSome(FREE_CELL);
    await game.press(".hint");
    await game.expectSome(".cell .hand");
    expect(await game.texts(NOTICE)).not.toContainEqual(expect.stringMatching(/\w/));
    expect(game.page.workers()).not.toEqual([]);
  });

  test("a record is opened and analysed, and shared as text in place of a link", async () => {
    const game = await visit();
    await game.open("game=9x9+e5");
    await game.pressButton("Open");
    await game.expectSome("textarea");
    await game.page.type("textarea", "(;SZ[9]PB[Mia];B[ee];W[aa];B[ef])");
    await game.press("dialog .primary");
    await game.expectText("body", "Mia");
    await game.expectSome(".best-line");

    await game.open("game=a1+b2+c3");
    await game.press(".tools [aria-haspopup=dialog]");
    await game.expectText("dialog button:not([aria-disabled=true])", "Save as SGF");
    const boxes = await game.page.$$eval("dialog input", (all) => all.map(({ value }) => value));
    expect(boxes).toEqual(["3x3/3 a1 b2 c3"]);
    expect(await game.texts(".qr")).toEqual([]);
  });

  test("Learn has its lessons, stickers, lab and puzzle sheet, and Little ones opens", async () => {
    const game = await visit();
    await game.open("lesson=win");
    await game.expectSome(".cell .hand");
    const screens = [
      [".book-button", ".book"],
      ["button::-p-text(Roboto)", "#step-win"],
      [".path-more button:nth-child(2)", ".sheet-actions .primary:not([aria-disabled])"],
    ];
    await game.open();
    await game.pressButton("Learn");
    for (const [button, screen] of screens) {
      await game.expectSome(".map");
      await game.expectPictures();
      await game.press(button);
      await game.expectSome(screen);
      await game.page.evaluate(() => history.back());
    }
    await game.open();
    await game.press(".tools button:nth-child(3)");
    await game.pressButton("Little ones");
    await game.expectSome("dialog .characters");
    await game.expectPictures();
  });

  test("every theme has its fonts and its scene, and every language its words", async () => {
    const game = await visit();
    const scenes = new Set<string>();
    for (const theme of THEMES) {
      await game.open(`theme=${theme}`);
      scenes.add(await game.page.evaluate(() => getComputedStyle(document.body).backgroundImage));
    }
    expect([...scenes]).toEqual(THEMES.map(() => expect.stringContaining("data:image/svg")));
    const fonts = await game.page.evaluate(() =>
      Promise.all([...document.fonts].map(async (font) => (await font.load()).status)),
    );
    const faces = ["fonts", ...THEMES]
      .map((name) => readFileSync(`web/state/themes/${name}.css`, "utf8"))
      .join()
      .match(/@font-face/g);
    expect(fonts).toEqual(faces?.map(() => "loaded"));
    for (const [language, words] of await wordsByLanguage()) {
      await game.open(`lang=${language}`);
      await game.expectText(".mode", words.modes.learn);
    }
  });

  // Firefox starts no sound on a machine that has no sound card.
  test.runIf(browserName === "Chromium")("a move makes a sound", async () => {
    const game = await visit();
    await game.open("opponent=two&board=15x15");
    await game.page.evaluate(() => {
      OscillatorNode.prototype.start = () => document.body.setAttribute("data-sounded", "");
      OscillatorNode.prototype.stop = () => undefined;
    });
    // A sound that would come late is dropped, so a busy machine may need several moves.
    const moveAndListen = async () => {
      await game.page.click(FREE_CELL);
      return game.texts("[data-sounded]");
    };
    await expect.poll(moveAndListen, { ...PATIENCE, interval: 500 }).toHaveLength(1);
  });

  test("nothing that needs a server or an address is offered", async () => {
    const game = await visit();
    await game.open(`room=${"a".repeat(20)}&join=bbbbbb&tournament=new`);
    await game.expectText(NOTICE, `ignored: room=${"a".repeat(20)}, join=bbbbbb, tournament=new`);
    expect(await game.texts(".mode")).toEqual(["Roboto", "Two players", "Learn"]);
    await game.pressButton("Learn");
    await game.expectSome(".path-more");
    expect((await game.texts(".path-more button")).join()).not.toMatch(/link|tournament/i);
  });

  test("Help opens the licences", async () => {
    const game = await visit();
    await game.open();
    await game.press(".tools button:nth-child(2)");
    await game.expectSome(".help-foot a");
    await game.page.focus(".help-foot a");
    await game.page.keyboard.press("Enter");
    const textOfNewTab = async () => {
      const tab = (await game.page.browserContext().pages()).find((each) => each !== game.page);
      return tab?.evaluate(() => document.body.textContent);
    };
    await expect.poll(textOfNewTab, PATIENCE).toBe(licencesText());
  });

  test("it plays where storage is blocked, and says that it cannot save", async () => {
    const game = await visit();
    await game.page.evaluateOnNewDocument(() => {
      const get = () => {
        throw new DOMException("Blocked", "SecurityError");
      };
      for (const name of ["localStorage", "indexedDB"])
        Object.defineProperty(window, name, { get });
    });
    await game.open("level=master");
    await game.play("a1 b1 c3");
    await game.expectText(STATUS, "Roboto wins!");
    await game.expectText(NOTICE, "cannot save");
  });

  test("it plays after a mail has renamed it and changed its line ends", async () => {
    const game = await visitCopy(html.replaceAll("\n", "\r\n"), "Saved mail/Mäng #1 (2).htm");
    await game.open("level=master");
    await game.play("a1");
    await game.expectSome('.cell[aria-label^="b2,"][data-mark]');
  });

  test("a file that was cut short, or a browser that cannot unpack it, gets a message", async () => {
    const cut = await visitCopy(html.slice(0, -1000));
    cut.expectedErrors = /./;
    await cut.page.goto(cut.url);
    await cut.expectText(".splash:not(.waiting)", "could not be loaded");

    const old = await visit();
    old.expectedErrors = /cannot read gzip/;
    await old.page.evaluateOnNewDocument(() =>
      Reflect.deleteProperty(window, "DecompressionStream"),
    );
    await old.page.goto(old.url);
    await old.expectText(".splash:not(.waiting)", "too old");
  });
});
