# shellcheck shell=bash
# The apt route: the system's own packages, on Debian and on relatives such as Ubuntu 24.04.

# apt_packages GROUP...
apt_packages() {
  local group
  for group in "$@"; do
    case $group in
      build)
        echo cmake ninja-build ccache pkg-config clang-19 lld-19 llvm-19 wasi-libc \
          libc++-19-dev-wasm32 libc++abi-19-dev-wasm32 libclang-rt-19-dev-wasm32 \
          nlohmann-json3-dev rapidjson-dev libutfcpp-dev libcli11-dev libfmt-dev libbrotli-dev \
          zlib1g-dev libsqlitecpp-dev libsqlite3-dev libpq-dev libssl-dev "$(boost_package)"
        ;;
      sanitizers) echo libclang-rt-19-dev libgtest-dev libgmock-dev python3 ;;
      databases) echo postgresql sqlite3 libfaketime openssl ;;
      release) echo dpkg-dev file ;;
      packages)
        echo g++ git lintian
        # Ubuntu has its browsers only as snaps.
        if is_debian; then echo firefox-esr; fi
        ;;
      lint) echo clang-format-19 shellcheck black flake8 mypy ;;
      # Version 22 skips the libraries' headers, which makes it four times as fast.
      tidy) if is_debian; then echo clang-tidy-22; else echo clang-tidy-19; fi ;;
      browser)
        echo fonts-noto-color-emoji wabt
        if is_debian; then echo chromium chromium-headless-shell; fi
        ;;
      browsers) echo firefox-esr webkit2gtk-driver xvfb xauth ;;
    esac
  done
}

# Debian 12's default Boost, 1.74, is too old, but it has 1.81 under a name of its own. Boost.URL's
# package brings the headers of the rest of Boost with it.
boost_package() {
  if grep -qs '^12\.' /etc/debian_version; then echo libboost-url1.81-dev; else echo libboost-url-dev; fi
}

is_debian() { grep -qsx 'ID=debian' /etc/os-release; }

# missing_apt_packages GROUP...
missing_apt_packages() {
  local package
  for package in $(apt_packages "$@"); do
    [[ $(dpkg-query -W -f '${db:Status-Status}' "$package" 2>/dev/null) == installed ]] ||
      echo "$package"
  done
}

as_root() { if ((EUID == 0)); then "$@"; else sudo "$@"; fi; }
can_be_root() { ((EUID == 0)) || command -v sudo >/dev/null; }

# Once a run. One unreachable source fails the update, yet the others may well have what is needed.
update_apt() {
  [[ -n ${has_updated_apt-} ]] || as_root apt-get update -qq || true
  has_updated_apt=1
}

# Whether this system's packages can build the game. Without root, they are used if conda is not there.
is_apt_enough() {
  grep -Eqs '^ID(_LIKE)?=.*(debian|ubuntu)' /etc/os-release && command -v apt-get >/dev/null ||
    return 1
  local missing
  read -ra missing <<<"$(missing_apt_packages build | xargs)"
  ((${#missing[@]} > 0)) || return 0
  if ! can_be_root; then
    has_conda && return 1
    return 0
  fi
  say "Looking for the build tools with apt-get"
  update_apt
  apt-get install --simulate -qq "${missing[@]}" >/dev/null 2>&1
}

# install_apt_packages GROUP...
install_apt_packages() {
  local missing
  read -ra missing <<<"$(missing_apt_packages "$@" | sort -u | xargs)"
  ((${#missing[@]} > 0)) || return 0
  can_be_root || die "there is no sudo here, so run this as root first: apt-get install ${missing[*]}"
  say "Installing with apt-get: ${missing[*]}"
  update_apt

  # The tests bring their own cluster, so PostgreSQL's package is told not to make and start one.
  local no_cluster=/etc/postgresql-common/createcluster.d/tictactoe.conf status=0
  if [[ " ${missing[*]} " == *" postgresql "* ]]; then
    as_root mkdir -p "${no_cluster%/*}"
    echo 'create_main_cluster = false' | as_root tee "$no_cluster" >/dev/null
  fi
  as_root env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq \
    --no-install-recommends -o DPkg::Lock::Timeout=120 "${missing[@]}" >/dev/null || status=$?
  [[ ! -e $no_cluster ]] || as_root rm "$no_cluster"
  ((status == 0)) || die "apt-get could not install: ${missing[*]}"
}

# nginx is unpacked rather than installed, which would start a web server on port 80.
unpack_nginx() {
  if PATH=$PATH:/usr/sbin:build/nginx/usr/sbin command -v nginx >/dev/null; then return; fi
  command -v apt-get >/dev/null || die "install nginx first"
  say "Unpacking nginx into build/nginx"
  mkdir -p build/nginx
  (cd build/nginx && apt-get download -qq -o APT::Sandbox::User=root nginx &&
    dpkg-deb --extract nginx_*.deb .) ||
    die "apt-get could not download nginx: run 'apt-get update' as root, or install nginx"
}
