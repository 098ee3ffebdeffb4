import { type Ask, instantiate } from "./module";
import { IS_ONE_FILE } from "./one-file";

/** Not `instantiateStreaming`, which fails on static hosts that give .wasm the wrong type. */
export async function load<Module extends Ask>(url: string): Promise<Module> {
  const response = await fetch(url);
  if (!response.ok) throw new Error(`${url} answered ${response.status}`);
  // Compiling a Wi-Fi login page would fail as if the browser were too old.
  if (response.headers.get("content-type")?.includes("html")) throw new Error(`${url} is a page`);
  return instantiate(await (IS_ONE_FILE ? gunzip(response) : response).arrayBuffer());
}

/** In the one file, a module is a data: address that holds it compressed. */
function gunzip({ body }: Response): Response {
  return new Response(body?.pipeThrough(new DecompressionStream("gzip")));
}
