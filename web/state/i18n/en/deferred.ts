// The texts of the main screen that a first visit does not begin with.

const PLACES = [
  ...["top left", "top middle", "top right"],
  ...["middle left", "middle", "middle right"],
  ...["bottom left", "bottom middle", "bottom right"],
];

/** Ultimate's nine boards. A place is a board's index in reading order. */
export const smallBoards = {
  playIn: (place: number): string => `Play in the ${PLACES[place]} board.`,
  playAnywhere: "Play in any open board.",
  closed: "That board is closed.",
  within: (place: number): string => `${PLACES[place]} board`,
  wonBy: (mark: string): string => `won by ${mark}`,
  inPlay: "in play",
  sendsTo: (place: number): string => `sends to the ${PLACES[place]} board`,
  sendsAnywhere: "gives a free choice",
  taken: (place: number): string => `That wins the ${PLACES[place]} board.`,
};

export const otherGames = {
  rules: {
    vanishing: "You keep three marks. When you play a fourth, your oldest vanishes.",
    reverse: "Whoever makes three in a row loses.",
    ultimate: "Your cell sends the other player to the matching board. Win three boards in a row.",
  },
  madeRow: "Three in a row loses.",
  moreBoards: "More boards won.",
  moveLimit: "100 moves.",
};

export const coach = {
  looking: "Let me look…",
  hints: {
    win: "Here you finish your row!",
    block: "Block here, or they win!",
    fork: "Here you get two ways to win!",
    "forced-win": "Play here and you can win for sure!",
    "block-fork": "Here they would get two ways to win. Stop them!",
    threat: "Play here, and they have to block.",
    good: "This is a good cell.",
    "guess-block-fork": "My guess is here, where they would get two ways to win.",
    "guess-threat": "My guess is here. They will have to block.",
    guess: "I am not sure. My guess is here.",
    "two-threats": "They have two ways to win. You can block only one.",
    "late-block": "Block here. But they can still win.",
    "fork-coming": "Even after this, they can get two ways to win.",
    resist: "They can force a win. This holds out the longest.",
    lost: "They can force a win, wherever you play.",
    "avoid-row": "This cell is safe. Keep out of your own row!",
    mirror: "Copy their move on the opposite side!",
    "only-draw": "Only this cell is safe. With any other they can win.",
    squeeze: "Play here, and they have to make three in a row!",
    "blocker-vanishes": "Play here! Their mark in this row is about to vanish.",
    "row-vanishes": "No need to block: their row is about to lose a mark.",
    "win-game": "Here you win the whole game!",
    "guess-take-board": "My guess is here. It wins this small board.",
    "guess-save-board": "My guess is here. It blocks their row in this board.",
    "guess-safe-send": "My guess is here. They cannot win a board with their next move.",
  },
  showOutcomes: "Show outcomes",
  values: { win: "win", draw: "draw", loss: "loss", unknown: "only a guess" },
  valueIn: (value: string, moves: number): string => `${value} in ${moves}`,
  guesses: { good: "a guess: among the best", even: "a guess: middling", bad: "a guess: weak" },
  outcomeNumber: "A number is how many moves the winner still needs.",
};

export const linkFaults = {
  link: (ignored: string): string => `This part of the link was ignored: ${ignored}`,
  game: (move: number, text: string, cause: string): string =>
    `The game in the link cannot be opened. ${move > 0 ? `Move ${move}` : "It"}${text && ` (${text})`} ${cause}.`,
  faults: {
    "too-long": "is far too long",
    "bad-board": "does not start with a board that can be played",
    "not-a-move": "is not a cell",
    "off-board": "is off the board",
    "cell-taken": "is on a taken cell",
    "game-over": "comes after the end",
    "no-pass": "is a pass, which this game does not have",
    "wrong-board": "is not in the small board that it was sent to",
    "closed-board": "is in a small board that is closed",
    "no-moves": "has no moves",
  },
};
