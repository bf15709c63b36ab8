# shellcheck shell=bash
# The ways to install a tool, and where they put it. A tool that is already on PATH is never installed.

TOOLS=${ROWL_CALL_TOOLS:-${XDG_CACHE_HOME:-$HOME/.cache}/rowl-call}
for tool_folder in brotli shellcheck actionlint node trunk cargo conda; do PATH=$TOOLS/$tool_folder/bin:$PATH; done

say() { printf '==> %s\n' "$*" >&2; }
fail() { printf 'error: %s\n' "$*" >&2; exit 1; }
has() { command -v "$1" > /dev/null; }

# Usage: has_release PROGRAM VERSION
has_release() { [[ "$("$1" --version 2> /dev/null) " =~ (^|[^0-9.])"$2"[^0-9.] ]]; }

conda_client() { command -v micromamba || command -v mamba || command -v conda; }

# Each tool has one route for a machine with a conda client, and one for a machine with rustup.
uses_conda() { [ "${ROWL_CALL_ROUTE:-}" != rustup ] && conda_client > /dev/null; }

# Usage: from_conda FOLDER PACKAGE...
from_conda() {
  local folder=$TOOLS/$1
  shift
  say "Installing $* from conda-forge into $folder"
  rm -rf "$folder"
  "$(conda_client)" create --yes --quiet --prefix "$folder" --override-channels --channel conda-forge "$@"
  hash -r
}

# Usage: from_release PROGRAM ADDRESS, for its makers' own archive.
from_release() {
  say "Downloading $2 into $TOOLS/$1"
  mkdir -p "$TOOLS/$1/bin"
  curl --fail --silent --show-error --location --retry 3 "$2" | tar -xzf - -C "$TOOLS/$1/bin" "$1" ||
    fail "$1 could not be downloaded. Install it, then run this again."
  hash -r
}

# Usage: from_crate PROGRAM VERSION CRATE [ARGUMENT...]
from_crate() {
  say "Compiling $1 $2 into $TOOLS/cargo (a few minutes, once)"
  # Light optimising halves the wait, and these tools run for only a moment.
  CARGO_PROFILE_RELEASE_OPT_LEVEL=1 CARGO_PROFILE_RELEASE_LTO=off CARGO_PROFILE_RELEASE_CODEGEN_UNITS=16 \
    cargo install --quiet --force --root "$TOOLS/cargo" --bin "$1" --version "$2" "${@:3}"
  hash -r
}

# Usage: from_apt PACKAGE... It fails where there is no apt, or no right to use it without a password.
from_apt() {
  local as_root=()
  has apt-get || return 1
  if [ "$(id -u)" != 0 ]; then
    sudo -n true 2> /dev/null || return 1
    as_root=(sudo)
  fi
  say "Installing $* with apt"
  "${as_root[@]}" apt-get update -qq &&
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq "$@" > /dev/null
}
