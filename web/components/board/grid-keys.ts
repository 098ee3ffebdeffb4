/** Where a key of the ARIA grid pattern moves the focus, or undefined for any other key. */
export function indexAfterKey(
  { key, ctrlKey, altKey, metaKey }: KeyboardEvent,
  index: number,
  width: number,
  height: number,
): number | undefined {
  // Leave these to the browser: Alt with the left arrow is Back, for example.
  if (altKey || metaKey) return undefined;
  const column = index % width;
  const row = Math.floor(index / width);
  const at = (toColumn: number, toRow: number): number =>
    clamp(toRow, height) * width + clamp(toColumn, width);

  switch (key) {
    case "ArrowLeft":
      return at(column - 1, row);
    case "ArrowRight":
      return at(column + 1, row);
    case "ArrowUp":
      return at(column, row - 1);
    case "ArrowDown":
      return at(column, row + 1);
    case "Home":
      return at(0, ctrlKey ? 0 : row);
    case "End":
      return at(width, ctrlKey ? height : row);
    case "PageUp":
      return at(column, 0);
    case "PageDown":
      return at(column, height);
    default:
      return undefined;
  }
}

function clamp(value: number, count: number): number {
  return Math.max(0, Math.min(count - 1, value));
}
