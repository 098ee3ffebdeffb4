import { cpus } from "node:os";

const PARTS: Record<string, () => Promise<{ run(): Promise<void> }>> = {
  size: () => import("./size"),
  lighthouse: () => import("./lighthouse"),
  response: () => import("./response"),
  engine: () => import("./engine"),
  ultimate: () => import("./ultimate"),
  coach: () => import("./coach"),
  analysis: () => import("./analysis"),
  chances: () => import("./chances"),
  proofs: () => import("./proofs"),
  records: () => import("./records"),
  soak: () => import("./soak"),
  "tournament-soak": async () => ({ run: (await import("./soak")).runTournaments }),
  backup: () => import("./backup"),
  notify: () => import("./notify"),
  online: () => import("./online"),
  tournaments: () => import("./tournaments"),
};

const wanted = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(PARTS);
const unknown = wanted.find((name) => !Object.hasOwn(PARTS, name));
if (unknown !== undefined) {
  const names = Object.keys(PARTS).join(" ");
  console.error(`run: there is no bench part '${unknown}'; the parts are: ${names}`);
  process.exit(2);
}

console.log(`${cpus().length} cores, ${cpus()[0]?.model}, Node.js ${process.version}`);
for (const name of wanted) {
  console.log(`\n== ${name}`);
  await (await PARTS[name]?.())?.run();
}
