import { numbersIn } from "../numbers";

const { plural } = numbersIn("en");

const NUMBERS: Record<number, string> = { 3: "three", 4: "four", 5: "five", 6: "six" };

const inARow = (line: number): string => `${NUMBERS[line]} in a row`;

const PLACES = [
  ...["top left", "top middle", "top right"],
  ...["middle left", "middle", "middle right"],
  ...["bottom left", "bottom middle", "bottom right"],
];

/** The texts in the first load. */
export const common = {
  title: ["Tic", "Tac", "Toe"],
  titleJoin: " ",
  tagline: "Tic-tac-toe for every age",
  close: "Close",
  back: "Back",
  loading: "Loading",
  retry: "Try again",
  tooOld: "This browser is too old for the game. Update it, or try another one.",
  loadFailed: "The game could not be loaded. Check the connection and try again.",

  board: {
    name: "Board",
    empty: "empty",
    last: "last move",
    winning: "winning row",
    losing: "losing row",
    vanishing: "vanishes next",
    vanishingLater: "vanishes after that",
    stillTaken: "That cell is still taken.",
    suggested: "suggested",
    aimed: "tap again to play",
    tapAgain: "Tap again to play",
    sent: "your move is on its way",
    inARow,
  },

  games: {
    names: {
      standard: "Classic",
      vanishing: "Vanishing",
      reverse: "Reverse",
      ultimate: "Ultimate",
    },
    rules: {
      vanishing: "You keep three marks. When you play a fourth, your oldest vanishes.",
      reverse: "Whoever makes three in a row loses.",
      ultimate:
        "Your cell sends the other player to the matching board. Win three boards in a row.",
    },
    madeRow: "Three in a row loses.",
    moreBoards: "More boards won.",
    moveLimit: "100 moves.",
  },

  // Ultimate's nine boards. A place is a board's index in reading order.
  smallBoards: {
    playIn: (place: number): string => `Play in the ${PLACES[place]} board.`,
    playAnywhere: "Play in any open board.",
    closed: "That board is closed.",
    within: (place: number): string => `${PLACES[place]} board`,
    wonBy: (mark: string): string => `won by ${mark}`,
    inPlay: "in play",
    sendsTo: (place: number): string => `sends to the ${PLACES[place]} board`,
    sendsAnywhere: "gives a free choice",
    taken: (place: number): string => `That wins the ${PLACES[place]} board.`,
  },

  players: {
    you: "You",
    roboto: "Roboto",
    plays: (mark: string): string => `plays ${mark}`,
    youPlay: (mark: string): string => `play ${mark}`,
    noMarkYet: "X or O?",
    unbeatable: "unbeatable",
    toMove: "your turn",
    thinking: "thinking",
    wins: (count: number): string => plural(count, { one: "win", other: "wins" }),
    draws: "Draws",
    edit: "Name and character",
    name: "Name",
    characters: {
      unicorn: "Unicorn",
      teddy: "Teddy bear",
      dragon: "Dragon",
      cat: "Cat",
      dog: "Dog",
      fox: "Fox",
      panda: "Panda",
      frog: "Frog",
      lion: "Lion",
      penguin: "Penguin",
    },
  },

  // A null name means the player at this device, who is called "you".
  status: {
    turn: (name: string | null): string => (name ? `Your turn, ${name}` : "Your turn"),
    thinking: (name: string): string => `${name} is thinking…`,
    waiting: "Waiting for a friend…",
    tossed: (name: string | null): string => `Coin flip: ${name ? `${name} starts` : "you start"}!`,
    ready: "Tap Start to flip the coin.",
    timeUp: "Time is up!",
    randomMove: "Time is up! A random move was played.",
    stalled: "Paused. Tap Start.",
    won: (name: string | null): string => (name ? `${name} wins!` : "You win!"),
    /** A win and a loss against somebody who is not at this device. */
    youWon: (name: string | null): string => (name ? `${name} wins!` : "You win!"),
    youLost: (winner: string | null): string => `${winner} wins!`,
    drawn: "It's a draw!",
    praise: "Perfect play!",
    offer: (level: string): string => `Try ${level}?`,
    offerGame: (game: string): string => `Try ${game}?`,
    clock: "Time left",
    seconds: (count: number): string => `${count} s`,
  },

  announcement: {
    began: "New game.",
    moved: (name: string | null, cell: string): string => `${name ?? "You"} played ${cell}.`,
    vanished: (cell: string): string => `${cell} vanished.`,
    vanishesNext: (cell: string): string => `${cell} vanishes next.`,
    hint: (cell: string): string => `Hint: ${cell}.`,
    undone: "Move taken back.",
    turnGivenBack: "The turn is given back.",
    broughtBack: "The game is back.",
    scoreReset: "The score is reset.",
    board: (width: number, height: number, line: number): string =>
      `The board is ${width} by ${height}, ${inARow(line)}.`,
    mark: (name: string | null, mark: string): string =>
      `${name ? `${name} plays` : "You play"} ${mark}.`,
    starts: (name: string | null): string => (name ? `${name} starts.` : "You start."),
  },

  score: { title: "Score" },

  modes: { online: "Online", learn: "Learn" },

  actions: {
    undo: "Undo",
    bringBack: "Bring the last game back",
    newGame: "New game",
    playAgain: "Play again",
    start: "Start",
    play: "Play",
    hint: "Hint",
    review: "Review",
  },

  settings: {
    title: "Settings",
    preset: { little: "Little ones", classic: "Classic", coffee: "Coffee break" },
    presetAbout: {
      little: "Gentle, and safe to hand over",
      classic: "Roboto at its best",
      coffee: "Coin flip and a clock",
    },
    opponents: { computer: "Roboto", two: "Two players" },
    level: "Level",
    levels: {
      playmate: "Playmate",
      beginner: "Beginner",
      easy: "Easy",
      medium: "Medium",
      hard: "Hard",
      master: "Master",
    },
    sound: "Sound",
  },

  help: { open: "Help" },

  welcome: {
    title: "Welcome! Make it yours",
    dismiss: "Close the welcome",
  },

  coach: {
    looking: "Let me look…",
    hints: {
      win: "Here you finish your row!",
      block: "Block here, or they win!",
      fork: "Here you get two ways to win!",
      "forced-win": "Start here and you can win for sure!",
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
  },

  notices: {
    damaged: "Something saved here was damaged. It is kept aside, and that part starts afresh.",
    newer: "A newer version saved the game here. That save is kept, and this one starts afresh.",
    "not-saved": "You can play, but this browser cannot save the game.",
    screen: "That could not be loaded. Check the connection, then reload the page.",
    language: "That language could not be loaded. Check the connection, then reload the page.",
    engine: "Roboto could not wake up.",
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
  },
};

export type Words = typeof common;
