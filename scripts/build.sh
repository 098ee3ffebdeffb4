# shellcheck shell=bash
# The three builds: WebAssembly, the site and the programs. Each does nothing if it is up to date.

configure() {
  local preset=$1 log options=()
  [[ ! -f build/$preset/build.ninja ]] || return 0
  if command -v ccache >/dev/null; then
    # With paths relative to the checkout, every clone on this machine shares one cache.
    options=("-DCMAKE_CXX_COMPILER_LAUNCHER=env;CCACHE_BASEDIR=$PWD;CCACHE_NOHASHDIR=1;ccache")
  fi
  if ! log=$(CXX=${CXX:-$(tool clang++)} cmake --preset "$preset" "${options[@]}" 2>&1); then
    say "$log"
    die "CMake could not set up the '$preset' build (docs/contributing.md lists what it needs)"
  fi
}

# compile PRESET [TARGET...]
compile() {
  configure "$1"
  ninja -C "build/$1" "${@:2}" | { grep -v --line-buffered '^ninja: \(Entering\|no work\)' >&2 || true; }
}

build_site() {
  compile wasm
  local stamp=build/site.stamp
  if [[ -f $stamp && -f dist/index.html ]] && [[ -z $(
    find web tools/site vite.config.ts package-lock.json build/wasm/*.wasm -newer $stamp -print -quit
  ) ]]; then
    return
  fi
  say "Building the site"
  rm -f $stamp
  touch $stamp.new
  npx tsc --project web >&2
  npx vite build --logLevel warn >&2
  mv $stamp.new $stamp
}

build_all() {
  build_site
  compile native
}
