# shellcheck shell=bash
# Finds or installs what the build needs, and puts it on PATH. Sourced from the repository's root.

TOOLS=${ROWL_CALL_TOOLS:-${XDG_CACHE_HOME:-$HOME/.cache}/rowl-call}
PATH=$TOOLS/conda/bin:$TOOLS/cargo/bin:$PATH
RUST_RELEASE=1.96.0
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

rust_is_recent() { has cargo && [ "$(rustc --version | cut -d. -f2)" -ge "$(cut -d. -f2 <<< "$RUST_RELEASE")" ]; }
rust_targets_wasm() { rust_is_recent && [ -d "$(rustc --print sysroot)/lib/rustlib/wasm32-unknown-unknown" ]; }

# The names that releases give to this machine, best first.
release_targets() {
  local processor
  processor=$(uname -m | sed s/arm64/aarch64/)
  case $(uname -s) in
    Linux) echo "$processor-unknown-linux-musl" "$processor-unknown-linux-gnu" ;;
    Darwin) echo "$processor-apple-darwin" ;;
  esac
}

has_release() { [[ "$("$1" --version 2> /dev/null) " == *" $2 "* ]]; }

# Usage: download PROGRAM VERSION ADDRESS, where the address of the archive has TARGET for the machine's name.
download() {
  local target unpacked
  mkdir -p "$TOOLS/cargo/bin"
  for target in $(release_targets); do
    unpacked=$(mktemp -d)
    curl --fail --silent --location --connect-timeout 10 "${3/TARGET/$target}" 2> /dev/null | tar -xzf - -C "$unpacked" 2> /dev/null &&
      find "$unpacked" -type f -name "$1" -exec mv {} "$TOOLS/cargo/bin" \;
    rm -rf "$unpacked"
    hash -r
    if has_release "$1" "$2"; then return; fi
  done
  return 1
}

# Usage: ensure_tool PROGRAM VERSION ADDRESS CRATE [ARGUMENT...]
# Takes its makers' prebuilt release. Where that cannot be had, the crate and arguments go to 'cargo install'.
ensure_tool() {
  if has_release "$1" "$2"; then return; fi
  say "Downloading $1 $2 into $TOOLS/cargo"
  if download "$1" "$2" "$3"; then return; fi
  say "No prebuilt $1 could be had, so it is being compiled (a few minutes, once)"
  # Light optimising halves the wait, and these tools run for only a moment.
  CARGO_PROFILE_RELEASE_OPT_LEVEL=1 CARGO_PROFILE_RELEASE_LTO=off CARGO_PROFILE_RELEASE_CODEGEN_UNITS=16 \
    cargo install --quiet --force --root "$TOOLS/cargo" --bin "$1" --version "$2" "${@:4}"
  hash -r
}

ensure_toolchain() {
  if rust_targets_wasm; then
    :
  elif conda_client > /dev/null; then
    conda_create conda "rust=$RUST_RELEASE" "rust-std-wasm32-unknown-unknown=$RUST_RELEASE" "trunk=$TRUNK_RELEASE" binaryen=121
  elif has rustup; then
    # An older default toolchain is left as it is.
    rust_is_recent || export RUSTUP_TOOLCHAIN=$RUST_RELEASE
    rust_is_recent || rustup toolchain install "$RUST_RELEASE" --no-self-update
    rustup target add wasm32-unknown-unknown
  else
    fail "Install rustup (https://rustup.rs) or a conda client such as micromamba, then run this again."
  fi
}

# Enough for cargo's own commands.
ensure_cargo() {
  case $(uname -s) in MINGW* | MSYS* | CYGWIN*) fail "On Windows, run this within WSL: 'wsl --install' sets that up." ;; esac
  has cc || fail "Rust needs a C compiler: install your system's build tools (gcc, or Xcode's command line tools)."
  ensure_toolchain
  cargo fetch --locked --quiet
}

# Enough to build the site.
ensure_rust() {
  has openssl || fail "The build hashes its files with openssl: install it, then run this again."
  ensure_cargo
  has trunk || ensure_tool trunk "$TRUNK_RELEASE" \
    "https://github.com/trunk-rs/trunk/releases/download/v$TRUNK_RELEASE/trunk-TARGET.tar.gz" trunk

  local bindgen
  bindgen=$(sed -n '/^name = "wasm-bindgen"$/{n;s/^version = "\(.*\)"/\1/p;}' Cargo.lock)
  ensure_tool wasm-bindgen "$bindgen" \
    "https://github.com/wasm-bindgen/wasm-bindgen/releases/download/$bindgen/wasm-bindgen-$bindgen-TARGET.tar.gz" wasm-bindgen-cli

  # Without the pinned wasm-opt on PATH, Trunk downloads it.
  if has_release wasm-opt 121; then
    export TRUNK_OFFLINE=true
  fi
}

ensure_leptosfmt() {
  ensure_tool leptosfmt 0.1.33 \
    https://github.com/bram209/leptosfmt/releases/download/0.1.33/leptosfmt-0.1.33-TARGET.tar.gz leptosfmt --debug
}

build_release() {
  say "Building the release into dist/"
  trunk build --release
}
