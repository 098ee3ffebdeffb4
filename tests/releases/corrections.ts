/**
 * By command line: the parts of a recorded answer that were wrong or unclear, as they are now. Each
 * entry says why it breaks no program.
 */
export const CORRECTIONS = {};
