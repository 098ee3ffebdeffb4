import type { RecordError } from "../../../foundation/core/records-protocol";
import { numbersIn } from "../numbers";

const { number, plural } = numbersIn("en");

/** Null means "you". */
type Name = string | null;

export const analysis = {
  title: "Analysis",
  board: "Analysis board",
  empty: "Tap a cell to try a move.",
  setUpStart: "These marks were set up.",
  turn: (name: Name): string => (name ? `A try. ${name} is to move.` : "A try. You are to move."),
  passed: (name: Name): string => `${name ?? "You"} passed.`,
  disproofs: {
    "lost-earlier": "Proved: this position was lost already. The mistake came earlier.",
    "still-wins": "Proved: this move wins after all.",
  },
  lostFromSetUp: (name: Name): string =>
    `This position was lost already. ${name ?? "You"} could have held out longer.`,
  noWayOut: (name: Name): string =>
    `This position was lost already. ${name ?? "You"} had no way out.`,

  why: "Why?",
  provedWin: (name: Name): string => `Proved: ${name ? `${name} wins` : "you win"} like this.`,
  provedDraw: "Proved: this is a draw.",
  likelyLine: "It may go on like this. (An estimate.)",
  backToGame: "Back to the game",
  backToStart: "Back to the start",

  bestFor: (name: Name): string => `Best for ${name ?? "you"}`,
  insteadOf: (move: string): string => `In place of ${move}`,
  gameOver: "The game is over.",
  depth: (plies: number): string => `depth ${plies}`,
  proved: "proved",
  deeper: "Look deeper",
  rank: (rank: number): string => ["best move", "second best", "third best"][rank] ?? "",
  chance: (percent: number): string => `${percent}%`,
  draws: "draw",
  wins: (marks: number | undefined, isShortest: boolean): string =>
    marks === undefined ? "wins" : `wins ${isShortest ? "in" : "within"} ${marks}`,
  loses: (marks: number | undefined, isShortest: boolean): string =>
    marks ? `loses ${isShortest ? "in" : "within"} ${marks}` : "loses",
  chanceOf: (name: Name, percent: number): string => `${name ?? "You"}: ${percent}%`,

  moves: "Moves",
  tries: "Tries",
  pass: "pass",
  mistake: "mistake",
  doubtful: "perhaps a mistake",

  playFromHere: "Play from here",
  passTurn: "Pass the turn",
  reviewTry: "Review this line",
  newBoard: "New board",
  zoomIn: "Zoom in",
  zoomOut: "Zoom out",

  setUp: "Set up",
  setUpPrompt: "Tap a cell to place a mark, or to remove it.",
  place: "Place",
  mover: "To move",
  clear: "Clear",
  done: "Done",

  shareTry: "Share this try",
  movesAsText: "Moves as text",
  text: {
    copy: "Copy text",
    copied: "The moves are copied.",
    copyByHand: "The moves are selected. Copy them with your device's menu.",
  },
  saveSgf: "Save as SGF",
};

export const records = {
  open: "Open",
  openTitle: "Open a game",
  openAbout:
    "Paste a game or a position here, or drop a file: a list of moves, SGF, PSQ, Gomocup's offsets, marks typed as a grid, or a link.",
  text: "Game or position",
  openText: "Open this",
  chooseFile: "Choose a file",
  reading: "Reading…",

  game: "Game",
  gameOf: (game: number, all: number): string => `${number(game)} of ${number(all)}`,
  moveCount: (moves: number): string => plural(moves, { one: "# move", other: "# moves" }),
  previousGame: "Previous game",
  nextGame: "Next game",
  guessedBoard: "The record names no board. Read it on",
  otherRules: "It was played under other rules, such as renju. We judge it as freestyle.",
  droppedMoves: (moves: number): string =>
    `As freestyle it ends sooner, so its last ${plural(moves, { one: "move is", other: "# moves are" })} left out.`,
  unlisted: (games: number): string =>
    `The file has ${plural(games, { one: "# more, which is", other: "# more, which are" })} not listed.`,
  skipped: (games: number, first: string): string =>
    `${plural(games, { one: "One record", other: "# records" })} could not be read. ${first}`,

  cannotOpen: (cause: string): string => `That cannot be opened. ${cause}`,
  tooLarge: (megabytes: number): string => `It is larger than the limit of ${megabytes} MB.`,
  isImage: "It is an image, and only text can be read.",
  unreadable: "The file could not be read.",
  atLine: (line: number, cause: string): string => `Line ${number(line)}: ${cause}`,
  badMove: (move: number, text: string, cause: string): string =>
    `move ${move} (${text}) ${cause}.`,
  badBoard: (text: string): string =>
    `${text} is not a whole board that can be played. Write one first, such as 5x5/4 for four in a row, from 3x3 to 20x20.`,
  faults: {
    "no-record": (): string => "There is no game or position in it.",
    "too-many-moves": ({ limit = 0 }: RecordError): string =>
      `a game may have at most ${number(limit)} moves.`,
    "wrong-move-number": ({ text }: RecordError): string =>
      `the move number ${text} does not follow from the moves before it.`,
    "unclear-continuation": (): string =>
      "these moves may go on from the line above or be a game of their own. Join the lines, or put a board before the moves.",
    "odd-offsets": (): string => "offsets come in pairs of column and row, but one is left over.",
    "offsets-need-board": (): string => "offsets need a board.",
    "uneven-picture": (): string =>
      "the rows of this picture do not make a board. Each needs the same number of cells.",
    "impossible-marks": (): string =>
      "no game can reach these marks. A finished row would have ended it sooner.",
    "no-set-up": (): string => "in this game marks alone are not a position. It needs the moves.",
    "bad-psq-line": ({ text }: RecordError): string =>
      `“${text}” stands among the moves, which are column, row and time.`,
    "bad-sgf": ({ text }: RecordError): string => `“${text}” is not SGF.`,
    "unclosed-sgf": (): string => "a bracket is not closed. The file may have been cut short.",
    "sgf-too-deep": ({ limit = 0 }: RecordError): string =>
      `variations may be nested at most ${number(limit)} deep.`,
    "sgf-of-other-game": ({ text }: RecordError): string => `this is another game (${text}).`,
    "late-set-up": (): string => "marks can be set up only before the first move.",
  },
  impossibleSetUp: "No game can reach these marks. A finished row would have ended it sooner.",

  myGames: "My games",
  noGames: (most: number): string => `No game has ended yet. The last ${most} will be kept here.`,
  notSaved: "This browser could not save the latest games. They stay until the page is closed.",
  notDeleted: "This browser could not change the list.",
  against: (level: string): string => `Roboto, ${level}`,
  results: { won: "You won", lost: "You lost", drawn: "Draw" },
  wonBy: (mark: string): string => `${mark} won`,
  remove: "Delete",
  removed: "Deleted.",
};
