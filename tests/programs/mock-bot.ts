import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { scratch } from "./programs";

/** A Gomocup program that runs `onMove` when asked for a move, and logs every line it receives. */
export function mock(onMove: string, onStart = "echo OK"): string {
  const script = `#!/bin/sh
    while read -r line; do
      echo "$line" >> "$0.log"
      case "$line" in
        START*|RECTSTART*) ${onStart} ;;
        BEGIN*|TURN*|DONE*) ${onMove} ;;
        PLAY*) echo "\${line#PLAY }" ;;
        END*) exit ;;
      esac
    done`;
  return join(scratch({ "pbrain-mock": script }), "pbrain-mock");
}

export function isAlive(pid: number): boolean {
  try {
    process.kill(pid, 0);
  } catch {
    return false;
  }
  // A killed orphan stays listed until init collects it, which in a container may be never.
  const stat = `/proc/${pid}/stat`;
  return !existsSync(stat) || !readFileSync(stat, "utf8").includes(") Z ");
}
