import { numbersIn } from "../numbers";

const { number, plural } = numbersIn("en");

export const lab = {
  title: "How Roboto thinks",
  solved:
    "Tic-tac-toe is solved: if nobody makes a mistake, it is always a draw. A computer can try every game.",
  show: "Show",
  parts: { code: "Words and code", rules: "Rules", tree: "The tree" },
  order: "Roboto follows the first rule that fits.",
  rules: {
    "hold-back": { name: "Hold back", about: "I could finish my row, but I play elsewhere." },
    "leave-open": { name: "Leave it open", about: "I see your row, and I leave it for you." },
    "make-room": { name: "Make room", about: "I play where you get the most chances to win." },
    "no-choice": { name: "No choice", about: "If nothing else is left, I take what there is." },
    any: { name: "Play anywhere", about: "I pick any empty cell, by chance." },
    win: { name: "Win", about: "If I can finish a row, I do." },
    "sometimes-block": { name: "Maybe block", about: "I see your row only half of the time." },
    block: { name: "Block", about: "If you could finish a row, I get in the way." },
    fork: { name: "Fork", about: "I make two ways to win at once." },
    centre: { name: "Middle", about: "The middle is in four rows, so I take it." },
    corner: { name: "Corner", about: "A corner is in three rows." },
    edge: { name: "Edge", about: "An edge is all that is left." },
    "fastest-win": {
      name: "Win fastest",
      about: "I count the moves to each win, and take the quickest.",
    },
    "never-lose": { name: "Never lose", about: "I leave out every cell that could lose." },
    trap: { name: "Set a trap", about: "Of the safe cells, I take one where you may slip." },
  },
  seen: "Now I see it.",
  overlooked: "Now I miss it.",
  bigBoards: {
    playmate: "On big boards it plays near the marks, out of the way of your rows.",
    beginner: "On big boards it plays anywhere near the marks.",
    easy: "On big boards it does the same, near the marks.",
    medium: "On big boards it also builds rows, and notices most open ones.",
    hard: "On big boards it looks a few moves ahead.",
    master: "On big boards it searches for a second, and proves what it can.",
  },

  steps: {
    board: { name: "The board", about: "The board is a list. Each cell holds X, O or nothing." },
    tap: { name: "The tap", about: "The page finds the number of the cell under your finger." },
    check: { name: "Is it free?", about: "A cell that is taken is refused." },
    turn: {
      name: "Whose turn?",
      about: "Count the moves. If the number is even, the first player moves.",
    },
    place: { name: "Place the mark", about: "The mark goes into the list, at that number." },
    row: {
      name: "Three in a row?",
      about: "Count the same marks through this cell, in each direction.",
    },
    full: { name: "A draw?", about: "With no row and no empty cell, it is a draw." },
    draw: { name: "Draw the mark", about: "X is two strokes of a pen, and O is one." },
  },
  everyMove: "Every move",
  robotosRules: (level: string): string => `How ${level} chooses`,
  codeOf: (step: string): string => `The code of “${step}”`,
  ran: "ran",
  didNotFit: "did not fit",
  decided: "decided",
  invitation: "Play a move, and see which steps run.",
  refused: "That cell is taken, so the move stopped at “Is it free?”.",
  passed: "Your move passed every step.",
  chose: (rule: string): string => `Roboto chose by the rule “${rule}”.`,
  youWon: "“Three in a row?” said yes. You win!",
  robotoWon: "Three in a row!",
  drawn: "The board is full: a draw.",

  games: (count: number): string => plural(count, { one: "# game", other: "# games" }),
  results: (x: number, draws: number, o: number): string =>
    `X wins ${number(x)}, O wins ${number(o)}, and ${plural(draws, { one: "# is", other: "# are" })} drawn.`,
  value: (winner: string | null): string => (winner ? `${winner} wins` : "Draw"),
  picks: (mover: string, winner: string | null): string =>
    winner === mover
      ? `${mover} has a move that wins, so that value flows up.`
      : winner
        ? `Every move of ${mover}'s loses, so ${winner}'s win flows up.`
        : `The best that ${mover} can get is a draw, so that value flows up.`,
  leaf: "The game ends here. Its result is the value that flows up.",
  goDown: "Tap a board to go down. Its label is the result if both play their best.",
  wayUp: "The way back up",
  start: "The empty board",
  best: "best",
  fromMyGame: "Start from my game",
};
