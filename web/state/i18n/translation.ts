/**
 * Every text of the page. A language's index.ts has this type, so none can leave a text out. English
 * has no index.ts: it is what the page shows if a translation cannot be fetched, so its texts come
 * with the code that shows them.
 */
export type Translation = typeof import("./en/analysis") &
  typeof import("./en/children") &
  typeof import("./en/coach-screens") &
  typeof import("./en/common") &
  typeof import("./en/deferred") &
  typeof import("./en/dialogs") &
  typeof import("./en/lab") &
  typeof import("./en/online") &
  typeof import("./en/tournament");
