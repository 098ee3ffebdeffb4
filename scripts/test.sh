# shellcheck shell=bash
# The checks. Each part sets up what it needs, so that it can run alone.

test_parts=(lint types checks page core fuzz wasm programs releases rooms packages browser tidy)

cpp_files() { find examples src tests tools -name '*.cpp' -o -name '*.hpp'; }

format_all() {
  need lint
  cpp_files | xargs "$(tool clang-format)" -i
  npx biome check --write
  black --quiet --line-length 100 examples
}

test_lint() {
  need lint
  cpp_files | xargs "$(tool clang-format)" --dry-run --Werror
  shellcheck --external-sources run .ci/run scripts/*.sh
  black --quiet --diff --check --line-length 100 examples
  flake8 --max-line-length 100 examples
  mypy --strict --no-error-summary --cache-dir build/mypy examples/*.py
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
  need build browsers
  build_all
  xvfb-run --auto-servernum npx vitest run --dir tests/other-browsers "$@"
}

# Arguments are the files or folders to check: `./run test tidy src/match`.
test_tidy() {
  prepare_tidy
  npx tsx tools/checks/tidy.ts "$(clang_tidy)" "$@"
}

clang_tidy() { command -v clang-tidy-22 || tool clang-tidy; }

prepare_tidy() {
  need build sanitizers tidy
  compile tidy tictactoe_header
  compile wasm build.ninja
}

# clang-tidy only computes, and the other parts often wait. At the lowest priority it takes the
# time that they leave, without slowing them.
start_tidy() {
  prepare_tidy
  set -m # a process group of its own, to end it by if another part fails
  nice -n 19 npx tsx tools/checks/tidy.ts "$(clang_tidy)" </dev/null >build/tidy/log 2>&1 &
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

has_chrome() { [[ -n ${CHROMIUM-}$(command -v chromium chromium-browser google-chrome) ]]; }

# Prints why this machine cannot run a part, if it cannot. With apt on Debian, every part runs.
obstacle_to() {
  case $1 in
    browser) has_chrome || echo "it needs Chromium or Chrome, on the PATH or named by CHROMIUM" ;;
    packages)
      if ! uses apt; then
        echo "the tarball and the .deb are made from apt's libraries"
      elif [[ -z $(command -v firefox-esr firefox) ]]; then
        echo "it needs Firefox"
      else
        obstacle_to browser
      fi
      ;;
    rooms) [[ $(uname) == Linux ]] || echo "its failing disks and limits are Linux's" ;;
    tidy) ! uses conda || echo "its findings are those of apt's libraries" ;;
  esac
}

# run_parts WHAT PART...: each may be followed by its arguments, as in "core match coach".
run_parts() {
  local entry part obstacle parts=() left_out=()
  for entry in "${@:2}"; do
    obstacle=$(obstacle_to "${entry%% *}")
    if [[ -n $obstacle ]]; then left_out+=("${entry%% *}: $obstacle"); else parts+=("$entry"); fi
  done

  if [[ " ${parts[*]} " == *" tidy "* ]]; then start_tidy; fi
  for entry in "${parts[@]}"; do
    read -ra part <<<"$entry"
    say "== ${part[0]} (at $SECONDS s)"
    if [[ $entry == tidy ]]; then finish_tidy; else "test_${part[0]}" "${part[@]:1}"; fi
  done
  say "$1${left_out[*]:+ that can run here} passed, in $SECONDS s."
  for entry in "${left_out[@]}"; do say "Left out $entry."; done
}

# test_changed [COMMIT]: what the edits since that commit can affect, by default the uncommitted.
test_changed() {
  need node
  local affected part entry parts=(lint types checks)
  affected=$(npx tsx tools/checks/changed.ts "${1-HEAD}")
  for part in "${test_parts[@]:${#parts[@]}}"; do
    if entry=$(grep -E "^$part( |$)" <<<"$affected"); then parts+=("$entry"); fi
  done
  for part in browser packages; do
    if [[ " ${parts[*]}" == *" $part"* ]]; then need browser "$part"; fi
  done
  run_parts "Every check of the edits" "${parts[@]}"
}

run_tests() {
  local parts=("${test_parts[@]}") groups=(build release packages sanitizers databases lint tidy browser)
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
  run_parts "Every check" "${parts[@]}"
}
