import { numbersIn } from "../numbers";

const { number, plural } = numbersIn("en");

/** Whose move it was. Null means "you". */
type Name = string | null;

export const review = {
  step: (step: number, last: number): string => `Move ${step} of ${last}`,
  earlier: "Previous move",
  later: "Next move",
  start: "The game begins.",
  played: (name: Name): string => `${name ?? "You"} played here.`,
  madeRow: (name: Name): string => `${name ?? "You"} made three in a row here, which loses.`,
  passed: (name: Name): string => `${name ?? "You"} ran out of time.`,
  remarks: {
    "missed-win": (name: Name): string => `${name ?? "You"} could have won here at once!`,
    "wins-later": (name: Name): string =>
      `That wins too, but ${name ?? "you"} could have won here at once.`,
    turned: (name: Name): string => `Here the game turned: ${name ?? "you"} had a better move.`,
    slip: (name: Name): string => `A slip: ${name ?? "you"} had a better move.`,
    "let-win-go": (name: Name): string => `${name ?? "You"} let a sure win go. It started here.`,
    "missed-block": (name: Name): string => `${name ?? "You"} had to block here.`,
    hastened: (name: Name): string =>
      `The first player can force a win here. ${name ?? "You"} could have held out longer.`,
    "lost-anyway": (name: Name): string =>
      `The first player can force a win here. ${name ?? "You"} had no way out.`,
    "had-win": (name: Name): string => `${name ?? "You"} had a sure win, and may have let it go.`,
    "allowed-win": (name: Name): string =>
      `That move loses. Perhaps ${name ?? "you"} had a better one.`,
    doubtful: (name: Name): string => `Perhaps ${name ?? "you"} had a better move.`,
  },
  summaries: {
    clean: "Nobody made a mistake.",
    "none-found": "I found no mistake. (An estimate.)",
  },
  tooLong: (most: number): string =>
    `This game is too long. A review takes at most ${number(most)} moves.`,
  estimate: (verdict: string): string => `${verdict} (An estimate.)`,
  retry: "Try again from here",
  practice: "Another try",
  offTheScore: "You play this side, and the score does not change.",
  share: "Share this game",
  shareAbout: "This link opens the game in review. It holds the moves and no names.",
};

export const learn = {
  lessons: {
    row: {
      name: "Three in a row",
      idea: "Three in a row wins. Tap to finish the row!",
      task: "Make three in a row.",
    },
    win: {
      name: "Win",
      idea: "If you can win, do it at once!",
      task: "Find the winning move.",
    },
    block: {
      name: "Block",
      idea: "They have two in a row. Get in the way!",
      task: "Stop them from winning.",
    },
    fork: {
      name: "Fork",
      idea: "Make two ways to win. They can block only one!",
      task: "Make two ways to win.",
    },
    "block-fork": {
      name: "Stop a fork",
      idea: "They want two ways to win. Take that cell first!",
      task: "Don't let them get two ways to win.",
    },
    opening: {
      name: "First moves",
      idea: "Take the middle. If it is taken, take a corner!",
      task: "Choose a safe start.",
    },
    draw: {
      name: "Draw with Master",
      idea: "Nobody beats Master, but you can draw. Follow the hand!",
      task: "Play Master to a draw.",
    },
    "open-row": {
      name: "Open row",
      idea: "Four wins here. Three with both ends free cannot be stopped!",
      task: "Make three with both ends free.",
    },
    "block-open-row": {
      name: "Stop an open row",
      idea: "Five wins here. Their row has both ends free: stop it early!",
      task: "Stop their open row in time.",
    },
    "forced-win": {
      name: "Forced win",
      idea: "Make them block again and again, until you win!",
      task: "Keep them blocking until you win.",
    },
    vanishing: {
      name: "Vanishing",
      idea: "Your faded mark goes next. Make a row without it!",
      task: "Make a row that does not vanish.",
    },
    reverse: {
      name: "Reverse",
      idea: "Here three in a row loses. Keep out of your own rows!",
      task: "Play without making a row.",
    },
    ultimate: {
      name: "Ultimate",
      idea: "Your cell picks their next board. Don't send them where they win the game!",
      task: "Send them where they cannot win.",
    },
  },
  verdicts: {
    right: "Yes! Well done!",
    loses: "Oh no, that way they win.",
    misses: "Not that one. See what you missed!",
  },
  signs: { right: "right answer", wrong: "wrong answer" },
  lookAt: (cells: string): string => `Look at the row ${cells}.`,
  solved: (count: number, all: number): string => `${count} of ${all} puzzles solved`,
  stars: (count: number, most: number): string => `${count} of ${most} stars`,
  earned: (count: number): string =>
    plural(count, { one: "You earned a star!", other: "You earned # stars!" }),
  next: "Next",
  nextStep: "Next step",
  finish: "To the map",
  classLink: "Link for a class",
  classAbout: "This link gives every device the settings that this one has now.",
  classOpens: "What the link opens",
  classOpensGame: "Opens the game",
  classOpensLesson: (name: string): string => `Lesson: ${name}`,
  tournament: "Class tournament",
  sheet: "Puzzle sheet",
  strength: "Strength",
  strengths: { easy: "Easy", medium: "Medium", hard: "Hard" },
  sheetAbout: "You are X, and it is your turn. Draw one X on each board.",
  answers: "Answers",
  answersAbout: "A star marks the answer. Where there are several, any one is right.",
  earlierPuzzles: "Earlier puzzles",
  newPuzzles: "New puzzles",
  print: "Print",
};
