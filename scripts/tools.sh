# shellcheck shell=bash
# How a command gets its tools. It names groups of them, and one of three routes supplies those:
# apt (apt.sh), conda (conda.sh), or system, where the user has installed them.

tools_route=${TICTACTOE_TOOLS-}
readonly wanted_node="Node.js 22.12 or later (or 20.19 or later in the 20 series)"

# uses ROUTE
uses() { [[ $tools_route == "$1" ]]; }

# The path of a program, preferring the version that apt's packages install.
tool() {
  local names=("$1-19" "$1")
  if uses conda; then names=("$1"); fi
  command -v "${names[@]}" | head -n 1 || true
}

has_node() {
  local major minor
  command -v node >/dev/null && command -v npm >/dev/null || return 1
  IFS=. read -r major minor _ <<<"$(node --version | tr -d v)"
  ((major > 22 || (major == 22 && minor >= 12) || (major == 20 && minor >= 19)))
}

has_own_tools() {
  has_node && command -v cmake >/dev/null && command -v ninja >/dev/null &&
    [[ -n ${WASI_SDK_PATH-}$(tool wasm-ld) ]]
}

choose_route() {
  case $tools_route in
    apt | conda | system) return 0 ;;
    ?*) die "TICTACTOE_TOOLS is '$tools_route', but it may be only apt, conda or system" ;;
  esac
  if [[ -f build/env/installed.txt ]]; then
    tools_route=conda
  elif has_node && is_apt_enough; then
    tools_route=apt
  elif has_conda; then
    tools_route=conda
  elif has_own_tools; then
    tools_route=system
  elif is_debian && ! has_node; then
    die "install $wanted_node with npm, or else one of pixi, micromamba and conda"
  else
    die "install pixi (https://pixi.sh), micromamba or conda, and then run this again"
  fi
}

# Whether these groups only build the game, and so need none of the checkers.
is_only_building() { [[ $* == build || $* == "build release" ]]; }

install_npm_packages() {
  local stamp=node_modules/.installed lock kind=all omit=--include=dev
  lock=$(cksum <package-lock.json)
  if is_only_building "$@"; then kind=build omit=--omit=dev; fi
  if grep -qsx -e "all $lock" -e "$kind $lock" "$stamp"; then return; fi
  say "Installing the npm packages"
  npm ci "$omit" --no-audit --no-fund --loglevel=error >&2
  echo "$kind $lock" >"$stamp"
}

# need GROUP...
need() {
  choose_route
  case $tools_route in
    apt) install_apt_packages "$@" ;;
    conda) use_conda_environment "$@" ;;
  esac
  has_node || die "install $wanted_node with npm, from https://nodejs.org"
  install_npm_packages "$@"
}
