/** The web app manifest that names the game in this language, for when it is installed. */
export function manifestFile(language: string): string {
  return language === "en" ? "manifest.webmanifest" : `manifest-${language}.webmanifest`;
}
