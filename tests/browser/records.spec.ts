// Covers: web/features/records web/state/games web/shell/app/paste-and-drop.ts src/wasm/records_module.cpp

import { readFileSync } from "node:fs";
import { expect, MATCH_KEY, saveOf, test, WIN } from "./game";

const input = (name) => readFileSync(`tests/data/inputs/${name}`, "utf8");
const positionOf = ({ page }) => page.evaluate(() => history.state?.route?.position);

/** What a browser does when text is pasted, or a file of `content` is dropped, on the page. */
function deliver({ page }, how, content, copies = 1) {
  return page.evaluate(
    ([type, text, count]) => {
      const data = new DataTransfer();
      if (type === "paste") data.setData("text/plain", text);
      else data.items.add(new File([text.repeat(count)], "record"));
      const init = { bubbles: true, cancelable: true, clipboardData: data, dataTransfer: data };
      document.body.dispatchEvent(new (type === "paste" ? ClipboardEvent : DragEvent)(type, init));
    },
    [how, content, copies],
  );
}

async function choose(game, buffer) {
  await game.button("Open").click();
  const chooser = game.page.waitForEvent("filechooser");
  await game.button("Choose a file").click();
  await (await chooser).setFiles({ name: "record", mimeType: "text/plain", buffer });
}

test("every format opens by paste, by drop and from a file", async ({ game }) => {
  const moves = "15x15/5 g7 a1 g8 b1 g9 c1 g10 o15";
  const ways = [
    (text) => deliver(game, "paste", text),
    (text) => deliver(game, "drop", text),
    (text) => choose(game, Buffer.from(`\ufeff${text}`, "utf16le")),
  ];
  await game.open();
  for (const [index, [name, position]] of [
    ["joined.txt", moves],
    ["picture.txt", "3x3/3 a1 a2 b1 b2"],
    ["game.psq", moves],
    ["several-lines.txt", "3x3/3 a1 b2 c3 c1 a3 a2 b3"],
    ["game.sgf", moves],
    ["offsets.txt", "15x15/5 h8 i7 f9"],
  ].entries()) {
    await ways[index % 3](input(name));
    await expect.poll(() => positionOf(game), name).toBe(position);
    await expect(game.dialog).toBeHidden();
  }
  await deliver(game, "paste", "https://example.test/?game=6x6/4+c3+d4");
  await expect.poll(() => positionOf(game)).toBe("6x6/4 c3 d4");
  await game.page.goBack();
  await expect(game.marks).toHaveCount(3);
});

test("a guessed board can be changed, also after a reload, and each game of a file chosen", async ({
  game,
  page,
}) => {
  await game.open();
  await deliver(game, "drop", "d3e5\nh8i9h9\na1a1\n");
  const board = page.getByRole("combobox", { name: /names no board/ });
  await expect(board).toHaveValue("6x6/4");
  await expect(page.getByText("One record could not be read. Line 3: move 2 (a1)")).toBeVisible();
  await game.button("Next game").click();
  await expect(board).toHaveValue("9x9/5");
  await game.reload();
  await board.selectOption("20x20/5");
  await expect.poll(() => positionOf(game)).toBe("20x20/5 h8 i9 h9");
  await board.selectOption("3x3/3");
  await expect(game.notice).toContainText("is off the board");
  await expect(board).toHaveValue("20x20/5");
  await page.getByRole("combobox", { name: "Game" }).selectOption("0");
  await expect.poll(() => positionOf(game)).toBe("20x20/5 d3 e5");
});

test("a damaged or huge record is refused with its cause, and nothing is lost", async ({
  game,
  page,
}) => {
  await game.store(MATCH_KEY, saveOf("b2 a1"));
  await game.open();
  await deliver(game, "paste", "(;SZ[15]\n;B[hh]\n;W[hh])");
  await expect(game.notice).toHaveText(
    "That cannot be opened. Line 3: move 2 (W[hh]) is on a taken cell.",
  );
  await deliver(game, "drop", "h8i9\n", 4_000_000);
  await expect(game.notice).toContainText("larger than the limit of 16 MB");
  await expect(game.marks).toHaveCount(2);

  await deliver(game, "paste", "d4");
  await game.button("Open").click();
  await page.getByRole("textbox").fill("(;B[aa]");
  await game.button("Open this").click();
  await expect(game.dialog.getByRole("alert")).toContainText("a bracket is not closed");
  await game.press("Escape");
  await game.button("Open").click();
  await expect(page.getByRole("textbox")).toHaveValue("(;B[aa]");
});

test("names and comments stay text, and are saved with the game", async ({ game, page }) => {
  const words = "<img src=x onerror=alert(1)>";
  const sgf = `(;FF[4]GM[4]CA[UTF-8]SZ[9]RU[9x9/5]PB[${words}];B[ee]C[${words}é])\n`;
  await game.open();
  await deliver(game, "paste", sgf);
  await expect(page.getByText(words)).toHaveCount(2);
  await game.button("Share this game").click();
  await expect(page.getByRole("textbox", { name: "Moves as text" })).toHaveValue("9x9/5 e5");
  const download = page.waitForEvent("download");
  await game.button("Save as SGF").click();
  expect(readFileSync(await (await download).path(), "utf8")).toBe(sgf);
  await game.press("Escape");
  await deliver(game, "paste", "(;GM[5];B[hh])");
  await expect(page.getByText("We judge it as freestyle.")).toBeVisible();
});

test.describe("My games", () => {
  const rowsOf = ({ page }) => page.locator(".my-game");
  async function openList(game) {
    await game.button("Learn").click();
    await game.button("My games").click();
  }

  test("outlasts Play again and a reload, opens a game, and takes a deletion back", async ({
    game,
  }) => {
    await game.store(MATCH_KEY, saveOf("a1 b1 a2 b2"));
    await game.open();
    await game.play("a3");
    // The same ending again is the same game.
    await game.button("Undo").click();
    await game.play("a3");
    await game.button("Play again").click();
    await game.gameIsKept();
    await game.reload();
    await openList(game);
    await expect(rowsOf(game)).toHaveText([/You won 3×3 · Roboto, Medium/]);
    await game.button("Delete").click();
    await game.page.reload();
    await game.button("Undo").click();
    await rowsOf(game).click();
    await expect(game.status).toContainText("Roboto had a better move");
    await game.page.goBack();
    await game.button("Delete").click();
    await game.page.goBack();
    await game.button("My games").click();
    await expect(game.page.getByText("No game has ended yet.")).toBeVisible();
  });

  test("keeps the last 100 and what it cannot read, though localStorage is full", async ({
    game,
    page,
  }) => {
    const fixture = JSON.parse(readFileSync("tests/data/saves/games-1.json", "utf8"));
    const old = Array.from({ length: 100 }, (_, id) => ({ ...fixture, id: `${id}`, endedAt: id }));
    const inStore = (entries) =>
      page.evaluate(
        (added) =>
          new Promise((resolve) => {
            const request = indexedDB.open("tictactoe.games");
            request.onupgradeneeded = () => request.result.createObjectStore("games");
            request.onsuccess = () => {
              const store = request.result.transaction("games", "readwrite").objectStore("games");
              for (const entry of added) store.put(JSON.stringify(entry), entry.id);
              store.getAllKeys().onsuccess = ({ target }) => resolve(target.result);
            };
          }),
        entries,
      );
    await game.open("opponent=two");
    await inStore([...old, { id: "newer", version: 99 }]);
    await page.evaluate(() => {
      for (let size = 2 ** 22; size >= 1; size /= 2) {
        try {
          localStorage.setItem(`filler ${size}`, "x".repeat(size));
        } catch {}
      }
    });
    await game.play(WIN);
    await expect.poll(() => inStore([])).not.toContain("0");
    expect(await inStore([])).toEqual(expect.arrayContaining(["1", "newer"]));
    await game.reload();
    await openList(game);
    await expect(rowsOf(game)).toHaveCount(100);
    await expect(rowsOf(game).first()).toContainText("X won 3×3 · Two players");
  });

  test("says so when it cannot save, and the game in play is kept", async ({ game, page }) => {
    await page.addInitScript(() => {
      IDBObjectStore.prototype.put = () => {
        throw new DOMException("full", "QuotaExceededError");
      };
    });
    await game.open("opponent=two");
    await game.play(WIN);
    await openList(game);
    await expect(rowsOf(game)).toHaveCount(1);
    await expect(page.getByText("could not save the latest games")).toBeVisible();
    await game.open("sound=off");
    await expect(game.marks).toHaveCount(5);
  });

  test("has an online game on both devices, once", async ({ game, visit }) => {
    await game.open();
    const guest = await visit(await game.makeRoom());
    await guest.button("Join").click();
    for (const [turn, cell] of WIN.split(" ").entries()) await (turn % 2 ? guest : game).play(cell);
    for (const [player, result] of [
      [game, "You won"],
      [guest, "You lost"],
    ]) {
      await expect(player.button("Review")).toBeVisible();
      await player.gameIsKept();
      await player.reload();
      await openList(player);
      await expect(rowsOf(player)).toHaveText([new RegExp(`${result} 3×3 · Online`)]);
    }
  });
});
