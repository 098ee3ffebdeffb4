export const PUZZLES_KEY = "tictactoe.puzzles";

/** The stored record of a lesson in which `count` puzzles are solved, the guided one included. */
export function savedLesson(lesson, count) {
  const solved = Array.from({ length: count }, (_, round) => ({
    position: "3x3/3",
    wasUnaided: round > 0,
  }));
  const run = { seed: 1, solved, help: "none", followUp: null };
  return JSON.stringify({ version: 1, runs: { [lesson]: run }, sheets: [], shownSheet: 0 });
}
