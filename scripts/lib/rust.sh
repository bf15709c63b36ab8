# shellcheck shell=bash
# Finds or installs what the build needs, and puts it on PATH. Sourced from the repository's root.

. scripts/lib/install.sh

RUST_RELEASE=1.96.0
TRUNK_RELEASE=0.21.14
# Trunk.toml names it too.
BINARYEN_RELEASE=121

rust_will_do() {
  has cargo && [ "$(rustc --version | cut -d. -f2)" -ge "$(cut -d. -f2 <<< "$RUST_RELEASE")" ] &&
    [ -d "$(rustc --print sysroot)/lib/rustlib/wasm32-unknown-unknown" ]
}

ensure_toolchain() {
  if rust_will_do; then
    :
  elif uses_conda; then
    from_conda conda "rust=$RUST_RELEASE" "rust-std-wasm32-unknown-unknown=$RUST_RELEASE"
  elif has rustup; then
    # The default toolchain is left as it is.
    export RUSTUP_TOOLCHAIN=$RUST_RELEASE
    RUSTUP_AUTO_INSTALL=0 rust_will_do 2> /dev/null || rustup toolchain install "$RUST_RELEASE" --no-self-update \
      --profile minimal --component clippy,rustfmt --target wasm32-unknown-unknown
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

# conda-forge has no wasm-bindgen, and it must be the version in Cargo.lock.
ensure_trunk_by_conda() {
  local bindgen
  bindgen=$(sed -n '/^name = "wasm-bindgen"$/{n;s/^version = "\(.*\)"/\1/p;}' Cargo.lock)
  { has trunk && has_release wasm-opt "$BINARYEN_RELEASE"; } || from_conda trunk "trunk=$TRUNK_RELEASE" "binaryen=$BINARYEN_RELEASE"
  # With --locked, it needs a version of webpki-roots that some mirrors of crates.io lack.
  has_release wasm-bindgen "$bindgen" || from_crate wasm-bindgen "$bindgen" wasm-bindgen-cli
  export TRUNK_OFFLINE=true
}

# Trunk downloads wasm-bindgen and wasm-opt for itself.
ensure_trunk_by_release() {
  local system=unknown-linux-musl
  if [ "$(uname -s)" = Darwin ]; then system=apple-darwin; fi
  has trunk || from_release trunk \
    "https://github.com/trunk-rs/trunk/releases/download/v$TRUNK_RELEASE/trunk-$(uname -m | sed s/arm64/aarch64/)-$system.tar.gz"
}

# Enough to build the site.
ensure_rust() {
  has openssl || fail "The build hashes its files with openssl: install it, then run this again."
  ensure_cargo
  if uses_conda; then ensure_trunk_by_conda; else ensure_trunk_by_release; fi
}

ensure_leptosfmt() {
  has_release leptosfmt 0.1.33 || from_crate leptosfmt 0.1.33 leptosfmt --locked --debug
}

build_release() {
  say "Building the release into dist/"
  trunk build --release
}
