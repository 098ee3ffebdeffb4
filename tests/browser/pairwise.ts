/**
 * Combinations of one value from each list, in which every two values of different lists meet at
 * least once. That takes far fewer than all combinations, and finds every fault that needs only two
 * things to come together. The first list must be the longest.
 */
export function pairwise(first, second, third) {
  const columns = Math.max(second.length, third.length);
  if (first.length < columns) throw new Error("The first list must be the longest.");
  // A Latin rectangle: each row is the one above, moved along by one.
  return first.flatMap((value, row) =>
    Array.from({ length: columns }, (_, column) => [
      value,
      second[column % second.length],
      third[((row + column) % columns) % third.length],
    ]),
  );
}
