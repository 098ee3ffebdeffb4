import { numbersIn } from "../numbers";

const { plural } = numbersIn("en");

const NUMBERS: Record<number, string> = { 3: "three", 4: "four", 5: "five", 6: "six" };

const inARow = (line: number): string => `${NUMBERS[line]} in a row`;

/** The texts in the first load. */
export const common = {
  title: ["Tic", "Tac", "Toe"],
  titleJoin: " ",
  close: "Close",
  back: "Back",
  loading: "Loading",
  retry: "Try again",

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

  notices: {
    damaged: "Something saved here was damaged. It is kept aside, and that part starts afresh.",
    newer: "A newer version saved the game here. That save is kept, and this one starts afresh.",
    "not-saved": "You can play, but this browser cannot save the game.",
    screen: "That could not be loaded. Check the connection, then reload the page.",
    language: "That language could not be loaded. Check the connection, then reload the page.",
    engine: "Roboto could not wake up.",
  },
};

export type Words = typeof common;
