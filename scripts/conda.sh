# shellcheck shell=bash
# The conda route: an environment from conda-forge inside the checkout, for any system and user.

conda_prefix=$PWD/build/env

# Runs the first of micromamba, conda and pixi that there is. pixi fetches micromamba for the job.
run_conda() {
  if command -v micromamba >/dev/null; then
    micromamba "$@"
  elif command -v conda >/dev/null; then
    conda "$@"
  else
    pixi exec --channel conda-forge micromamba "$@"
  fi
}

has_conda() { [[ -n $(command -v micromamba conda pixi) ]]; }

# conda_packages GROUP...
conda_packages() {
  # Clang takes its C++ library from the newest GCC in the environment, so both halves are pinned.
  local lists=(build) linux=(libgcc-devel_linux-64=14 libstdcxx-devel_linux-64=14) list
  if ! is_only_building "$@"; then
    lists+=(checks)
    linux+=(libfaketime=0.9 util-linux=2)
  fi
  for list in "${lists[@]}"; do grep -v '^#' "scripts/conda/$list.txt"; done
  if [[ $(uname -m) == aarch64 ]]; then linux=("${linux[@]/linux-64/linux-aarch64}"); fi
  if [[ $(uname) == Linux ]]; then printf '%s\n' "${linux[@]}"; fi
}

# Installs what the groups need, and makes every later command use it.
use_conda_environment() {
  local installed=$conda_prefix/installed.txt wanted=build/conda-packages.txt action=install
  mkdir -p build
  conda_packages "$@" >$wanted
  if [[ ! -f $installed ]] || grep -qvxFf "$installed" $wanted; then
    [[ -d $conda_prefix/conda-meta ]] || action=create
    has_conda || die "install pixi, micromamba or conda, to add the missing tools to build/env"
    say "Installing from conda-forge into build/env"
    run_conda $action --yes --prefix "$conda_prefix" --override-channels \
      --channel conda-forge --file $wanted >&2 ||
      die "the packages in $wanted could not be installed from conda-forge"
    cp $wanted "$installed"
  fi

  [[ $PATH != "$conda_prefix/bin:"* ]] || return 0
  export PATH=$conda_prefix/bin:$PATH CONDA_PREFIX=$conda_prefix CMAKE_PREFIX_PATH=$conda_prefix
  export ZIG_GLOBAL_CACHE_DIR=$PWD/build/zig-cache
}
