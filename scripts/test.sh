# shellcheck shell=bash
# The checks. Each part sets up what it needs, so that it can run alone.

test_parts=(lint types core fuzz wasm programs releases rooms packages browser tidy)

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
  check_links README.md docs/*.md
}

# Every relative link in these pages must lead to a file.
check_links() {
  local page target
  for page in "$@"; do
    while read -r target; do
      [[ -e $(dirname "$page")/$target ]] || die "$page links to $target, which does not exist"
    done < <(grep -oE '\]\([^)#:]+[)#]' "$page" | sed 's/^..//; s/.$//')
  done
}

test_types() {
  need node
  local project
  for project in web web/shell/offline/worker tools; do npx tsc --project "$project"; done
}

# Arguments go to CTest: `./run test core -R match`.
test_core() {
  need build sanitizers databases
  compile check
  ctest --test-dir build/check --output-on-failure --no-tests=error -j "$(getconf _NPROCESSORS_ONLN)" "$@"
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
  compile check tictactoe
  npx vitest run --config tests/rooms/vitest.config.ts "$@"
}

# Arguments go to Playwright: `./run test browser clock`.
test_browser() {
  need build browser
  build_all
  npx playwright test --config tests/browser "$@"
}

test_browsers() {
  need build browsers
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

run_tests() {
  local part parts=("${test_parts[@]}") groups=(build release sanitizers databases lint tidy browser)
  case ${1-} in
    "") ;;
    --all-browsers)
      parts+=(browsers)
      groups+=(browsers)
      ;;
    *)
      [[ " ${test_parts[*]} browsers " == *" $1 "* ]] ||
        die "there is no test part '$1'; the parts are: ${test_parts[*]} browsers"
      "test_$1" "${@:2}"
      return
      ;;
  esac

  start_tidy
  need "${groups[@]}"
  for part in "${parts[@]}"; do
    say "== $part (at $SECONDS s)"
    if [[ $part == tidy ]]; then finish_tidy; else "test_$part"; fi
  done
  say "Every check passed, in $SECONDS s."
}
