# shellcheck shell=bash
# The libFuzzer targets. Each has a folder of seeds in tests/fuzz/corpus.

fuzz_targets() { ls tests/fuzz/corpus; }

build_fuzzer() {
  need build sanitizers
  compile check fuzz
  mkdir -p build/fuzz
}

# run_fuzzer TARGET FOLDER [LIBFUZZER OPTION...]: new inputs go to FOLDER.
run_fuzzer() {
  local target=$1 found=$2 log=build/fuzz/$1.log
  [[ -d tests/fuzz/corpus/$target ]] ||
    die "there is no fuzz target '$target'; the targets are: $(fuzz_targets | xargs)"
  mkdir -p "$found"
  if ! build/check/bin/fuzz "--target=$target" -dict=tests/fuzz/words.dict -max_len=4096 \
    -timeout=120 "-artifact_prefix=build/fuzz/$target-" "${@:3}" \
    "$found" "tests/fuzz/corpus/$target" >"$log" 2>&1; then
    tail -n 60 "$log" >&2
    die "to see it again: build/check/bin/fuzz --target=$target FILE, with the file named above"
  fi
  say "$target: $(tail -n 1 "$log")"
}

# fuzz [TARGET] [SECONDS]: each run goes on from what the earlier ones found.
fuzz() {
  local targets seconds=600 argument target
  targets=$(fuzz_targets)
  for argument in "$@"; do
    if [[ $argument =~ ^[1-9][0-9]*$ ]]; then seconds=$argument; else targets=$argument; fi
  done
  build_fuzzer
  for target in $targets; do
    run_fuzzer "$target" "build/fuzz/$target" "-max_total_time=$seconds"
  done
}

# From the committed seeds alone, and by count, not by time.
test_fuzz() {
  build_fuzzer
  local target targets=("$@")
  (($# > 0)) || read -ra targets <<<"$(fuzz_targets | xargs)"
  for target in "${targets[@]}"; do
    rm -rf build/fuzz/short
    run_fuzzer "$target" build/fuzz/short -seed=1 -runs=2000 -reload=0
  done
}
