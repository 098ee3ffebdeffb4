import { common } from "./common";

/** What the dialogs add to the texts of common.ts, in groups of the same names. */
export const dialogs = {
  board: {
    firstPlayerWins: "The first player can force a win",
    custom: "Custom",
    width: "Columns",
    height: "Rows",
    line: "In a row",
    fewer: (what: string): string => `${what}: one fewer`,
    more: (what: string): string => `${what}: one more`,
    limits: "Choose 3 to 20 columns and rows, and 3 to 6 in a row that fits on the board.",
  },

  games: {
    about: {
      vanishing: "Only three marks stay",
      reverse: "Three in a row loses",
      ultimate: "Nine boards in one",
    },
    details: {
      vanishing:
        "Three in a row wins, but the faded mark goes first and does not count. You cannot play on it. After 100 moves it is a draw.",
      reverse: "Keep out of your own rows. A full board with no row is a draw.",
      ultimate:
        "Three in a row wins a small board. A won or full board is closed, and whoever is sent there may choose any open one. When all are closed, more boards wins.",
    },
    levelAbout: {
      playmate: "Wants you to win",
      beginner: "Hardly looks at the board",
      easy: "Overlooks a lot",
      medium: "Looks a little ahead",
      hard: "Looks further, but can be tricked",
      master: "Plays its very best",
    },
    showAgain: "Show again",
  },

  players: {
    saveName: "Save name",
    forgetName: "Remove name",
    restoreName: "Bring the name back",
    nameEmpty: "Type a name first.",
    nameLong: (most: number): string => `That is a little long. Use ${most} characters or fewer.`,
    character: "Character",
  },

  score: {
    question:
      "Each level and game has its own score. Start this one from zero, on an empty board? Undo brings both back.",
    reset: "Reset",
    keep: "Keep playing",
  },

  settings: {
    presets: "Quick start",
    game: "Game",
    levelAbout: {
      playmate: "Wants you to win",
      beginner: "Plays anywhere at all",
      easy: "Sometimes forgets to block",
      medium: "Never misses a win or a block",
      hard: "Sets traps, but can be tricked",
      master: "Plays its very best",
    },
    mark: "My mark",
    marks: { x: "X", o: "O", random: "Random" },
    first: "First move",
    firsts: { me: "Me", them: "Them", alternate: "Take turns", coin: "Coin flip", x: "X starts" },
    fromNextGame: "A new mark or first move applies from the next game.",
    clock: "Move clock",
    off: "Off",
    next: "Next game",
    nexts: { tap: "On a tap", auto: "By itself" },
    look: "Look and sound",
    theme: "Theme",
    themes: {
      pastel: "Pastel",
      notepad: "Notepad",
      blossom: "Blossom",
      garden: "Garden",
      night: "Night",
    },
    pieces: "Characters as marks",
    moveNumbers: "Move numbers in review",
    rowOneAtBottom: "Row 1 at the bottom of large boards",
    speech: "Read aloud",
    languageChoice: "Language",
    scores: "Scores",
    clearScores: "Clear scores",
    clearQuestion: "Set the scores of every level and game to zero? Games and stars stay.",
    clearYes: "Yes, clear",
    clearNo: "Keep them",
    cleared: "The scores are cleared.",
  },

  help: {
    title: "How to play",
    turns: "Take turns. Tap an empty cell to put your mark there.",
    turnsByTwoTaps: "Take turns. Tap an empty cell to aim, and tap again to play.",
    goal: (line: number): string => `The first to get ${common.board.inARow(line)} wins.`,
    longer: "A longer row wins too.",
    across: "Across",
    down: "Down",
    slanting: "Slanting",
    draw: "If nobody can make a row, it is a draw.",
    keys: "On a keyboard, the arrow keys move and Enter or Space plays.",
    screen: {
      title: "On the screen",
      cards: "The lit card has the turn. Tap yours to change it.",
      score: "The score: wins on the cards, draws in the middle.",
      clock: "If the clock runs out, the turn passes.",
      randomMove: "If the clock runs out, a random move is played for you.",
      hint: "Hint points at a cell to play.",
      undo: "Undo takes your move back.",
    },
    grownUps: "For grown-ups",
    tips: [
      "Read aloud needs a voice for this language on the device. If it is missing or silent, install the voice pack in the device's speech settings.",
      "No sound on an iPhone or iPad? Turn off the silent switch, or silent mode.",
      "Safari may clear stars and scores after a week without a visit. To keep them, choose Share, then Add to Home Screen, and play from there.",
    ],
    licences: "Licences",
  },

  share: {
    link: "Link",
    code: "QR code of the link",
    onlyHere:
      "This address works only on this computer. For other devices, start the game with --host 0.0.0.0 and open the address that it prints.",
    copy: "Copy",
    copied: "The link is copied.",
    copyByHand: "The link is selected. Copy it with your device's menu.",
  },
};
