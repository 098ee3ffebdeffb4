# shellcheck shell=bash
# The three builds: WebAssembly, the site and the programs. Each does nothing if it is up to date.

# The options that tell CMake where this machine's tools are.
cmake_options() {
  if command -v ccache >/dev/null; then
    # With paths relative to the checkout, every clone on this machine shares one cache.
    echo "-DCMAKE_CXX_COMPILER_LAUNCHER=env;CCACHE_BASEDIR=$PWD;CCACHE_NOHASHDIR=1;ccache"
  fi
  uses conda || return 0
  if [[ $1 == wasm ]]; then
    echo "-DCMAKE_TOOLCHAIN_FILE=$PWD/cmake/wasm-zig.cmake"
  else
    printf '%s\n' -DBoost_USE_STATIC_LIBS=OFF "-DCMAKE_BUILD_RPATH=$CONDA_PREFIX/lib"
  fi
}

# CMake keeps the first compiler that it found, so a build starts afresh when its tools change.
configure() {
  local preset=$1 compiler=${CXX:-$(tool clang++)} stamp=build/$1/tools.txt tools log options
  IFS=$'\n' read -rd '' -a options <<<"$(cmake_options "$preset")" || true
  tools="$compiler ${WASI_SDK_PATH-} ${options[*]}"
  if [[ -f build/$preset/build.ninja ]] && grep -qsxF "$tools" "$stamp"; then return; fi
  if ! log=$(CXX=$compiler cmake --fresh --preset "$preset" "${options[@]}" 2>&1); then
    say "$log"
    die "CMake could not set up the '$preset' build (docs/contributing.md lists what it needs)"
  fi
  echo "$tools" >"$stamp"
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
