# shellcheck shell=bash
# The checks. Each part sets up what it needs, so that it can run alone.

test_parts=(lint types checks page core fuzz wasm programs releases rooms packages browser tidy)

cpp_files() { find src tests tools -name '*.cpp' -o -name '*.hpp'; }

format_all() {
  need lint
  cpp_files | xargs "$(tool clang-format)" -i
  npx biome check --write
}

test_lint() {
  need lint
  cpp_files | xargs "$(tool clang-format)" --dry-run --Werror
  shellcheck --external-sources run .ci/run scripts/*.sh
  npx biome ci --error-on-warnings --colors=off
  npx tsx tools/checks/layers.ts
}

# The checks' own tests. They also hold the manual's links, and each test's "Covers" comment.
test_checks() {
  need node
  npx vitest run --dir tests/checks "$@"
}

test_types() {
  need node
  local project
  for project in web web/shell/offline/worker tools; do npx tsc --project "$project"; done
}

# The parts of the page that need no browser.
test_page() {
  need node
  npx vitest run --dir tests/page "$@"
}

# Arguments are folders of tests/: `./run test core match coach`.
test_core() {
  need build sanitizers databases
  local folder targets=()
  for folder in "$@"; do targets+=("tests/$folder/all"); done
  compile check "${targets[@]}"
  local IFS='|'
  ctest --test-dir build/check --output-on-failure --no-tests=error \
    -j "$(getconf _NPROCESSORS_ONLN)" -L "^(${*:-.*})$"
}

# Arguments go to Vitest, here and in the next three parts.
test_wasm() {
  need build node
  compile wasm
  compile native
  npx vitest run --dir tests/wasm "$@"
}

test_programs() {
  need build sanitizers
  compile check
  npx vitest run --dir tests/programs "$@"
}

test_releases() {
  need build sanitizers
  compile check tictactoe pbrain-tictactoe
  npx vitest run --dir tests/releases "$@"
}

test_rooms() {
  need build sanitizers databases
  unpack_nginx
  compile check tictactoe faulty_disk
  npx vitest run --config tests/rooms/vitest.config.ts "$@"
}

# Arguments go to Playwright: `./run test browser clock`.
test_browser() {
  need build browser
  build_all
  npx playwright test --config tests/browser "$@"
}

test_browsers() {
  need build firefox browsers
  build_all
  xvfb-run --auto-servernum npx vitest run --dir tests/other-browsers "$@"
}

# Arguments are the files or folders to check: `./run test tidy src/match`.
test_tidy() {
  prepare_tidy
  npx tsx tools/checks/tidy.ts "$(tool clang-tidy)" "$@"
}

prepare_tidy() {
  need build sanitizers tidy
  compile tidy build.ninja
  compile wasm build.ninja
}

# clang-tidy only computes, and the other parts often wait. At the lowest priority it takes the
# time that they leave, without slowing them.
start_tidy() {
  prepare_tidy
  set -m # a process group of its own, to end it by if another part fails
  nice -n 19 npx tsx tools/checks/tidy.ts "$(tool clang-tidy)" </dev/null >build/tidy/log 2>&1 &
  set +m
  tidy_job=$!
  trap 'kill -- "-$tidy_job" 2>/dev/null || true' EXIT
}

finish_tidy() {
  local status=0
  wait "$tidy_job" || status=$?
  trap - EXIT
  cat build/tidy/log
  return "$status"
}

# run_parts PART...: each may be followed by its arguments, as in "core match coach".
run_parts() {
  local entry part
  if [[ " $* " == *" tidy "* ]]; then start_tidy; fi
  for entry in "$@"; do
    read -ra part <<<"$entry"
    say "== ${part[0]} (at $SECONDS s)"
    if [[ $entry == tidy ]]; then finish_tidy; else "test_${part[0]}" "${part[@]:1}"; fi
  done
}

# test_changed [COMMIT]: what the edits since that commit can affect, by default the uncommitted.
test_changed() {
  need node
  local affected part entry parts=(lint types checks)
  affected=$(npx tsx tools/checks/changed.ts "${1-HEAD}")
  for part in "${test_parts[@]:${#parts[@]}}"; do
    if entry=$(grep -E "^$part( |$)" <<<"$affected"); then parts+=("$entry"); fi
  done
  run_parts "${parts[@]}"
  say "Every check that the edits can affect passed, in $SECONDS s."
}

run_tests() {
  local parts=("${test_parts[@]}") groups=(build release sanitizers databases lint tidy browser firefox)
  case ${1-} in
    "") ;;
    --all-browsers)
      parts+=(browsers)
      groups+=(browsers)
      ;;
    *)
      [[ " ${test_parts[*]} browsers changed " == *" $1 "* ]] ||
        die "there is no test part '$1'; the parts are: ${test_parts[*]} browsers"
      "test_$1" "${@:2}"
      return
      ;;
  esac

  need "${groups[@]}"
  run_parts "${parts[@]}"
  say "Every check passed, in $SECONDS s."
}
