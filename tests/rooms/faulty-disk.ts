import { readdirSync, rmSync, statSync, symlinkSync } from "node:fs";
import { dirname, join } from "node:path";
import { SANITIZER_OPTIONS, tictactoe } from "../programs/programs";

/** The environment in which a program obeys `leaveFree` and CRASH_AT_WRITE: tests/support/faulty_disk.cpp. */
export const FAULTY_DISK = {
  LD_PRELOAD: join(dirname(tictactoe), "libfaulty_disk.so"),
  ASAN_OPTIONS: `${SANITIZER_OPTIONS.ASAN_OPTIONS}:verify_asan_link_order=0`,
};

/** From now on, the files in `folder` can grow by only so many bytes together. */
export function leaveFree(folder: string, bytes: number): void {
  const link = join(folder, "disk-size");
  rmSync(link, { force: true });
  const sizes = readdirSync(folder).map((name) => statSync(join(folder, name)).size);
  symlinkSync(String(sizes.reduce((sum, size) => sum + size, bytes)), link);
}
