// Starts the game in the build that is one HTML file, where the page's script is stored compressed.
// It is not bundled, so it has no imports. splash.ts reports what it throws.

// The splash takes a SyntaxError to mean that the browser is too old.
if (!("DecompressionStream" in window)) throw new SyntaxError("This browser cannot read gzip");

async function unpack(base64: string): Promise<string> {
  const { body } = await fetch(`data:application/gzip;base64,${base64}`);
  return new Response(body?.pipeThrough(new DecompressionStream("gzip"))).text();
}

void unpack(document.getElementById("packed-script")?.textContent ?? "").then((code) => {
  const script = document.createElement("script");
  script.type = "module";
  script.textContent = code;
  document.head.append(script);
});
