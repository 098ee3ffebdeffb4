# shellcheck shell=bash
# The packages that are handed out, in build/packages.

# pack PRESET GENERATOR
pack() {
  compile "$1"
  cpack --config "build/$1/CPackConfig.cmake" -G "$2" -B build/packages |
    { grep -v '^CPack\(Deb\)\?: ' >&2 || true; }
  rm -r build/packages/_CPack_Packages
}

make_packages() {
  need build release
  build_site
  local name
  name=$PWD/build/packages/tictactoe-$(sed -n 's/^project(tictactoe VERSION \([^ ]*\).*/\1/p' CMakeLists.txt)
  rm -rf build/packages
  mkdir -p build/packages

  npx vite build --mode one-file --logLevel warn >&2
  cp build/one-file/tictactoe.html "$name.html"
  (cd dist && cmake -E tar cf "$name-site.zip" --format=zip -- *)
  if uses conda; then
    say "Left out the tarball and the .deb, which are made from apt's libraries."
  else
    if command -v dpkg-shlibdeps >/dev/null; then pack native DEB; fi
    pack portable TGZ
  fi
  ls build/packages/*
}

test_packages() {
  need build release packages browser
  make_packages >/dev/null
  npx vitest run --dir tests/packages "$@"
}
