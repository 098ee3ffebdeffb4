import { serveGame } from "../../tools/harness/server";

export default async function serve() {
  const server = await serveGame();
  // Each worker reads the configuration again, and finds the address here.
  process.env.GAME_URL = server.url;
  return server.stop;
}
