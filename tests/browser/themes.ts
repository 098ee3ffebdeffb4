export const THEMES = ["pastel", "notepad", "blossom", "garden", "night"];
