/**
 * By command line: the parts of a recorded answer that were wrong or unclear, as they are now. Each
 * entry says why it breaks no program.
 */
export const CORRECTIONS = {
  // The message is for people, and lists one more level. The exit status is the same.
  "tictactoe move --level grandmaster b2": {
    stderr: [
      "tictactoe: --level: grandmaster is not one of playmate, beginner, easy, medium, hard, master",
      "Run with --help for more information.",
    ],
  },
};
