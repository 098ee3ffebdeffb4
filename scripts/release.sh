# shellcheck shell=bash
# The packages that are handed out, in build/packages.

make_packages() {
  need build release
  build_all
  local folder=$PWD/build/packages generators=TGZ site
  if command -v dpkg-shlibdeps >/dev/null; then generators+=";DEB"; fi
  rm -rf "$folder"
  cpack --config build/native/CPackConfig.cmake -G "$generators" -B "$folder" |
    { grep -v '^CPack\(Deb\)\?: ' >&2 || true; }
  rm -r "$folder/_CPack_Packages"

  site=$(basename "$folder"/*.tar.gz .tar.gz)-site.zip
  (cd dist && cmake -E tar cf "$folder/$site" --format=zip -- *)
  npx vite build --mode one-file --logLevel warn >&2
  cp build/one-file/tictactoe.html "$folder/${site%-site.zip}.html"
  ls build/packages/*
}

test_packages() {
  need browser firefox
  make_packages >/dev/null
  npx vitest run --dir tests/packages "$@"
}
