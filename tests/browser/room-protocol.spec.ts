// Covers: src/cli/serve_command.cpp

import { CHARACTERS } from "../../web/foundation/core/protocol";
import { REACTIONS } from "../../web/foundation/core/room-protocol";
import { keys, typeCheck } from "../wasm/type-check";
import { expect, test } from "./game";

/** Runs in the page. Gives all that the server says to players, a watcher and a class. */
async function tour({ characters, reactions }) {
  const heard = [];
  const connect = async (entrance) => {
    const socket = new WebSocket(new URL("api/v1/socket", location.href));
    await new Promise((resolve) => socket.addEventListener("open", resolve));
    const ask = (message, ...types) =>
      new Promise((resolve) => {
        socket.onmessage = ({ data }) => {
          heard.push(JSON.parse(data));
          if (types.includes(heard.at(-1).type)) resolve(heard.at(-1));
        };
        socket.send(JSON.stringify(message));
      });
    const { room } = await ask(entrance, "room", "tournament", "error");
    // The pong comes after the view that followed the answer.
    const send = async (type, fields) => {
      const turnId = heard.findLast(({ view }) => view).view.turnId;
      const command = { type, turnId, ...fields };
      await ask({ type: "command", id: `${heard.length}`, command }, "ack", "error");
      await ask({ type: "ping" }, "pong");
    };
    return { room, send, ask };
  };

  const token = () => crypto.randomUUID();
  const host = await connect({ type: "create", token: token(), character: "cat", clock: "60" });
  const { room } = host;
  const guest = await connect({ type: "open", room, token: token() });
  const watcher = await connect({ type: "open", room, token: token() });
  await connect({ type: "open", room: "a".repeat(20) });

  await host.send("play", { cell: "a1" });
  for (const character of characters) await guest.send("join", { character });
  await watcher.send("join", { character: "dog" });
  await watcher.send("start");
  for (const reaction of reactions) await host.send("react", { reaction });
  for (const type of ["undo", "fly", "rematch", "start", "start"]) await host.send(type);
  await host.send("play", { cell: "a1", turnId: 99 });
  for (const cell of ["z9", "a1", "a2"]) await host.send("play", { cell });
  await guest.send("play", { cell: "a1" });
  for (const type of ["resign", "resign", "rematch"]) await guest.send(type);
  await host.send("rematch");
  await host.send("seen");
  await host.send("invite", { room });

  const one = await connect({
    type: "create",
    token: token(),
    character: "cat",
    board: "ultimate",
  });
  const two = await connect({ type: "open", room: one.room, token: token(), games: ["ultimate"] });
  await two.send("join", { character: "dog" });
  for (const [turn, cells] of ["d4", "i9 b2", "e4", "e2", "f4", "h2", "e5"].entries()) {
    for (const cell of cells.split(" ")) await (turn % 2 ? two : one).send("play", { cell });
  }

  const options = { board: "3x3/3", clock: "30", minutes: 5 };
  const teacher = await connect({ type: "create-tournament", token: token(), options });
  const { code } = heard.at(-1);
  const order = async ({ ask }, command) => {
    await ask({ type: "tournament-command", id: "a", command }, "tournament-ack");
    await ask({ type: "ping" }, "pong");
  };
  for (const character of ["fox", "cat"]) {
    const pupil = await connect({ type: "open-tournament", code, token: token() });
    await order(pupil, { type: "join", character });
  }
  await order(teacher, { type: "start" });
  await order(teacher, { type: "remove", player: 1 });
  await order(teacher, { type: "end" });
  return heard;
}

test("what the server sends has exactly the TypeScript types", async ({ game, page }) => {
  await game.open();
  const heard = await page.evaluate(tour, { characters: CHARACTERS, reactions: REACTIONS });
  const service = await (await page.request.get("api/v1/service.json")).text();
  const rooms = heard.filter(({ type }) => type === "room");
  const kinds = rooms.flatMap(({ view }) => view.events.map(({ kind }) => kind));
  expect(kinds).toEqual(expect.arrayContaining(["joined", "resigned", "rematch"]));
  expect(heard.flatMap(({ error }) => error ?? [])).toEqual(["no-such-room", "bad-message"]);
  const source = `
    export const heard: P.ServerMessage[] = ${JSON.stringify(heard)};
    export const service: P.Service = ${service};
    export const types: Record<P.ServerMessage["type"], 0> = ${keys(heard.map(({ type }) => type))};
    export const refusals: Record<Exclude<P.Ack["refusal"], null | "time-is-up" | "nothing-to-undo" | "awaits-start">, 0> =
      ${keys(heard.flatMap(({ type, refusal }) => (type === "ack" && refusal) || []))};
    export const reactions: Record<P.Reaction, 0> =
      ${keys(rooms.flatMap(({ reactions }) => reactions.map(({ reaction }) => reaction)))};`;
  expect(typeCheck("web/foundation/core/room-protocol", source)).toEqual({ status: 0, stdout: "" });
});
