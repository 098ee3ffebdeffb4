/** The texts that the build writes into the splash and the manifest. */
export const site = {
  tagline: "Tic-tac-toe for every age",
  tooOld: "This browser is too old for the game. Update it, or try another one.",
  loadFailed: "The game could not be loaded. Check the connection and try again.",
};
