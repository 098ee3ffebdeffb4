// Puts the splash in the page's language, and turns it into a message if start-up fails. It must
// run where the page's module cannot, so it is a script of its own: ES5, with no imports.

// biome-ignore-all lint/complexity/useArrowFunction: ES5 has none.
// biome-ignore-all lint/complexity/useOptionalChain: ES5 has none.
// biome-ignore-all lint/style/useTemplate: ES5 has none.

type SplashTexts = Record<"name" | "tooOld" | "loadFailed" | "retry", string>;

/** By language. tools/site/splash.ts supplies them. */
declare const SPLASH_TEXTS: Record<string, SplashTexts>;

(function () {
  var root = document.documentElement;
  var splash = document.querySelector(".splash") as HTMLElement;
  var message = splash.querySelector(".failure") as HTMLElement;
  var retry = document.createElement("button");

  function storedLanguage(): unknown {
    try {
      return JSON.parse(localStorage.getItem("tictactoe.preferences") || "{}").language;
    } catch (_blockedOrDamaged) {
      return null;
    }
  }

  /** The link's language, then the chosen one, then the browser's, as in the page. */
  function findLanguage(): string {
    var linked = /[?&]lang=([a-z]+)/i.exec(location.search);
    var known = [linked && linked[1], storedLanguage()]
      .concat(navigator.languages || navigator.language)
      .map(function (tag) {
        return String(tag)
          .toLowerCase()
          .replace(/[-_].*/, "");
      })
      .filter(function (code) {
        return Object.keys(SPLASH_TEXTS).indexOf(code) >= 0;
      });
    return known[0] || "en";
  }

  function show(text: string): void {
    splash.className = "splash";
    message.textContent = text;
    if (splash.parentNode) return;
    // The first render failed, and may have left part of a screen.
    document.body.textContent = "";
    document.body.appendChild(splash);
  }

  function fail(error: unknown): void {
    if (root.hasAttribute("data-start-up")) return;
    // The browser cannot read the script or the WebAssembly, or its security policy is too old.
    var isTooOld = /^(Syntax|Compile|Eval)Error/.test(String(error));
    show(isTooOld ? texts.tooOld : texts.loadFailed);
    splash.appendChild(retry);
  }

  root.lang = findLanguage();
  var texts = SPLASH_TEXTS[root.lang] as SplashTexts;
  document.title = texts.name;
  (splash.querySelector("h1") as HTMLElement).textContent = texts.name;
  message.textContent = texts.loadFailed;
  retry.className = "button primary";
  retry.textContent = texts.retry;
  retry.onclick = function () {
    location.reload();
  };

  // The last two came with Safari 15.4.
  if (!(window.WebAssembly && window.HTMLDialogElement && "at" in Array.prototype)) {
    root.setAttribute("data-start-up", "too-old");
    show(texts.tooOld);
  }
  // Capturing, because the error of a script that did not arrive does not bubble.
  addEventListener(
    "error",
    function (event) {
      if (event.target === window) fail(event.error);
      else if (event.target instanceof HTMLScriptElement) fail(null);
    },
    true,
  );
  addEventListener("unhandledrejection", function (event) {
    fail(event.reason);
  });
})();
