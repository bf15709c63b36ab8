# shellcheck shell=bash
# Finds or installs what the build needs, and puts it on PATH. Sourced from the repository's root.

TOOLS=${ROWL_CALL_TOOLS:-${XDG_CACHE_HOME:-$HOME/.cache}/rowl-call}
PATH=$TOOLS/conda/bin:$TOOLS/cargo/bin:$PATH
OLDEST_RUST=88
TRUNK_RELEASE=0.21.14

say() { printf '==> %s\n' "$*" >&2; }
fail() { printf 'error: %s\n' "$*" >&2; exit 1; }
has() { command -v "$1" > /dev/null; }

conda_client() { command -v micromamba || command -v mamba || command -v conda; }

# Usage: conda_create FOLDER PACKAGE...
conda_create() {
  local folder=$TOOLS/$1
  shift
  say "Installing $* from conda-forge into $folder"
  rm -rf "$folder"
  "$(conda_client)" create --yes --quiet --prefix "$folder" --override-channels --channel conda-forge "$@"
  hash -r
}

rust_is_recent() { has cargo && [ "$(rustc --version | cut -d. -f2)" -ge "$OLDEST_RUST" ]; }
rust_targets_wasm() { rust_is_recent && [ -d "$(rustc --print sysroot)/lib/rustlib/wasm32-unknown-unknown" ]; }

# Trunk's own release binary, where there is one for this machine.
download_trunk() {
  local system archive
  case "$(uname -s) $(uname -m)" in
    "Linux x86_64") system=x86_64-unknown-linux-musl ;;
    "Linux aarch64") system=aarch64-unknown-linux-musl ;;
    "Darwin x86_64") system=x86_64-apple-darwin ;;
    "Darwin arm64") system=aarch64-apple-darwin ;;
    *) return 1 ;;
  esac
  archive=https://github.com/trunk-rs/trunk/releases/download/v$TRUNK_RELEASE/trunk-$system.tar.gz
  say "Downloading Trunk into $TOOLS/cargo"
  mkdir -p "$TOOLS/cargo/bin"
  has curl && curl --fail --silent --location --connect-timeout 10 "$archive" | tar -xzf - -C "$TOOLS/cargo/bin" trunk 2> /dev/null
}

build_trunk() {
  say "Building Trunk into $TOOLS/cargo (several minutes, once)"
  # Its lock file pins C code that the newest compilers reject, so the second try leaves that out.
  cargo install trunk --version "$TRUNK_RELEASE" --locked --root "$TOOLS/cargo" ||
    cargo install trunk --version "$TRUNK_RELEASE" --root "$TOOLS/cargo"
}

ensure_rust() {
  has cc || fail "Rust needs a C compiler: install your system's build tools (gcc, or Xcode's command line tools)."
  has openssl || fail "The build hashes its files with openssl: install it, then run this again."
  if rust_targets_wasm && has trunk; then
    :
  elif conda_client > /dev/null; then
    conda_create conda rust=1.96.0 rust-std-wasm32-unknown-unknown=1.96.0 trunk=0.21 binaryen=121
  elif has rustup; then
    rust_is_recent || fail "Rust 1.$OLDEST_RUST or later is needed: run 'rustup update stable'."
    say "Adding the wasm target with rustup"
    rustup target add wasm32-unknown-unknown
    has trunk || download_trunk || build_trunk
    hash -r
  else
    fail "Install rustup (https://rustup.rs) or a conda client such as micromamba, then run this again."
  fi

  local wanted
  wanted=$(sed -n '/^name = "wasm-bindgen"$/{n;s/^version = "\(.*\)"/\1/p;}' Cargo.lock)
  if [ "$(wasm-bindgen --version 2> /dev/null | cut -d' ' -f2)" != "$wanted" ]; then
    say "Building wasm-bindgen $wanted into $TOOLS/cargo (about three minutes, once)"
    cargo install wasm-bindgen-cli --version "$wanted" --root "$TOOLS/cargo"
    hash -r
  fi
  cargo fetch --locked --quiet

  # Without the pinned wasm-opt on PATH, Trunk downloads it.
  if wasm-opt --version 2> /dev/null | grep -q 'version 121'; then
    export TRUNK_OFFLINE=true
  fi
}

build_release() {
  say "Building the release into dist/"
  trunk build
}
