/** Prints a figure beside its target. A miss makes the exit status 1. */
export function report(what: string, figure: string, target: string, isMet: boolean): void {
  console.log(`${what.padEnd(52)} ${figure.padStart(9)}   ${target}${isMet ? "" : "   MISSED"}`);
  if (!isMet) process.exitCode = 1;
}

export function timed<Result>(work: () => Result): [Result, number] {
  const start = performance.now();
  return [work(), performance.now() - start];
}
