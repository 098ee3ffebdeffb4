# shellcheck shell=bash
# What each command needs, and how to get it. On Debian the missing packages are installed;
# elsewhere the tools that are found are used.

# The Debian packages of a group.
debian_packages() {
  case $1 in
    build)
      echo cmake ninja-build ccache pkg-config clang-19 lld-19 llvm-19 wasi-libc \
        libc++-19-dev-wasm32 libc++abi-19-dev-wasm32 libclang-rt-19-dev-wasm32 \
        nlohmann-json3-dev rapidjson-dev libutfcpp-dev libcli11-dev libfmt-dev libbrotli-dev \
        zlib1g-dev libsqlitecpp-dev libsqlite3-dev libpq-dev libssl-dev "$(boost_package)"
      ;;
    sanitizers) echo libclang-rt-19-dev libgtest-dev libgmock-dev ;;
    databases) echo postgresql sqlite3 libfaketime openssl ;;
    release) echo dpkg-dev file ;;
    lint) echo clang-format-19 shellcheck ;;
    tidy) echo clang-tidy-19 ;;
    browser) echo chromium chromium-headless-shell fonts-noto-color-emoji wabt ;;
    firefox) echo firefox-esr ;;
    browsers) echo webkit2gtk-driver xvfb xauth ;;
  esac
}

# Debian 12's default Boost, 1.74, is too old, but it has 1.81 under a name of its own. Boost.URL's
# package brings the headers of the rest of Boost with it.
boost_package() {
  if grep -qs '^12\.' /etc/debian_version; then echo libboost-url1.81-dev; else echo libboost-url-dev; fi
}

# The programs of a group, to look for on other systems.
programs() {
  case $1 in
    build) echo cmake ninja pkg-config clang++ wasm-ld ;;
    databases) echo sqlite3 openssl prlimit ;;
    lint) echo clang-format shellcheck ;;
    tidy) echo clang-tidy ;;
    browser) echo wasm-validate ;;
    firefox) echo firefox-esr ;;
    browsers) echo WebKitWebDriver xvfb-run ;;
  esac
}

# The path of a program, preferring the version that Debian's packages install.
tool() {
  PATH=$PATH${WASI_SDK_PATH:+:$WASI_SDK_PATH/bin} command -v "$1-19" "$1" "${1%-esr}" | head -n 1
}

is_debian() { grep -qsx 'ID=debian' /etc/os-release; }

check_node() {
  local wanted="Node.js 22.12 or later, or 20.19 or later in the 20 series"
  command -v node >/dev/null || die "install $wanted, from https://nodejs.org"
  local version major minor
  version=$(node --version)
  IFS=. read -r major minor _ <<<"${version#v}"
  if ((major < 20 || major == 21 || (major == 20 && minor < 19) || (major == 22 && minor < 12))); then
    die "Node.js $version is too old for the build tools: install $wanted, from https://nodejs.org"
  fi
  command -v npm >/dev/null || die "install npm, which comes with Node.js from https://nodejs.org"
}

install_debian_packages() {
  local package missing=()
  for package in "$@"; do
    [[ $(dpkg-query -W -f '${db:Status-Status}' "$package" 2>/dev/null) == installed ]] ||
      missing+=("$package")
  done
  ((${#missing[@]} > 0)) || return 0

  local as_root=()
  if ((EUID != 0)); then
    command -v sudo >/dev/null ||
      die "there is no sudo here, so run this as root first: apt-get install ${missing[*]}"
    as_root=(sudo)
  fi
  say "Installing with ${as_root[*]:+sudo }apt-get: ${missing[*]}"
  # One unreachable source fails the update, yet the others may well have what is needed.
  "${as_root[@]}" apt-get update -qq || true

  # The tests bring their own cluster, so PostgreSQL's package is told not to make and start one.
  local no_cluster=/etc/postgresql-common/createcluster.d/tictactoe.conf status=0
  if [[ " ${missing[*]} " == *" postgresql "* ]]; then
    "${as_root[@]}" mkdir -p "${no_cluster%/*}"
    echo 'create_main_cluster = false' | "${as_root[@]}" tee "$no_cluster" >/dev/null
  fi
  "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq \
    --no-install-recommends -o DPkg::Lock::Timeout=120 "${missing[@]}" >/dev/null || status=$?
  [[ ! -e $no_cluster ]] || "${as_root[@]}" rm "$no_cluster"
  ((status == 0)) || die "apt-get could not install: ${missing[*]}"
}

# Debian's nginx is unpacked rather than installed, which would start a web server on port 80.
unpack_nginx() {
  if PATH=$PATH:/usr/sbin:build/nginx/usr/sbin command -v nginx >/dev/null; then return; fi
  is_debian || die "install nginx first"
  say "Unpacking nginx into build/nginx"
  mkdir -p build/nginx
  (cd build/nginx && apt-get download -qq -o APT::Sandbox::User=root nginx &&
    dpkg-deb --extract nginx_*.deb .) ||
    die "apt-get could not download nginx: run 'apt-get update' as root, or install nginx"
}

check_programs() {
  local group program missing=()
  for group in "$@"; do
    for program in $(programs "$group"); do
      [[ -n $(tool "$program") ]] || missing+=("$program")
    done
  done
  ((${#missing[@]} == 0)) ||
    die "install these first: ${missing[*]} (docs/contributing.md lists the versions and libraries)"
}

# Building needs only the page's own npm packages; every other group needs the checkers too.
install_npm_packages() {
  local stamp=node_modules/.installed lock kind=all omit=--include=dev
  lock=$(cksum <package-lock.json)
  if [[ $* == build || $* == "build release" ]]; then kind=build omit=--omit=dev; fi
  if grep -qsx -e "all $lock" -e "$kind $lock" "$stamp"; then return; fi
  say "Installing the npm packages"
  npm ci "$omit" --no-audit --no-fund --loglevel=error >&2
  echo "$kind $lock" >"$stamp"
}

# need GROUP...
need() {
  check_node
  if is_debian; then
    local group packages=() more
    for group in "$@"; do
      read -ra more <<<"$(debian_packages "$group")"
      packages+=("${more[@]}")
    done
    install_debian_packages "${packages[@]}"
  else
    check_programs "$@"
  fi
  install_npm_packages "$@"
}
