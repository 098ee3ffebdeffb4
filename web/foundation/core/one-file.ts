/**
 * Whether this is the build that is one HTML file (tools/site/one-file.ts). It has no server, and no
 * address that others could open. Each build drops the code that is only for the other.
 */
export const IS_ONE_FILE = import.meta.env.MODE === "one-file";
