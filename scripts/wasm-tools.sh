# Finds or installs the tools that build the browser game. Sourced after packages.sh.
# shellcheck shell=bash

WASM_TARGET=wasm32-unknown-unknown
# The oldest Rust that builds the game and whose WebAssembly library conda-forge has.
CONDA_RUST_VERSION=1.96.0

tools_cache() {
  echo "${XDG_CACHE_HOME:-$HOME/.cache}/eaglekeep"
}

# has_wasm_target RUSTC
has_wasm_target() {
  local library
  library=$("$1" --print target-libdir --target $WASM_TARGET 2>/dev/null) && [ -d "$library" ]
}

# Makes `cargo` a Rust that can build for the browser. This may change PATH.
use_wasm_rust() {
  local conda_rust
  conda_rust=$(tools_cache)/wasm-rust
  if has_wasm_target rustc; then
    return
  fi
  if ! has_wasm_target "$conda_rust/bin/rustc"; then
    if have rustup && rustup target add $WASM_TARGET >&2; then
      return
    fi
    echo "rustup cannot add $WASM_TARGET. Trying conda-forge's Rust, in $conda_rust" >&2
    if ! have micromamba || ! micromamba create --yes --quiet --prefix "$conda_rust" --override-channels \
      --channel conda-forge "rust=$CONDA_RUST_VERSION" "rust-std-$WASM_TARGET=$CONDA_RUST_VERSION" >&2; then
      echo "error: the browser game needs Rust's $WASM_TARGET target. Do one of these, and try again:" >&2
      echo "  - install Rust from https://rustup.rs, and run: rustup target add $WASM_TARGET" >&2
      echo "  - install your system's package of that target" >&2
      echo "  - install micromamba, which gets it from conda-forge" >&2
      exit 1
    fi
  fi
  PATH=$conda_rust/bin:$PATH
}

# use_wasm_bindgen LOCK_FILE puts on PATH the wasm-bindgen program of exactly the locked library's version.
use_wasm_bindgen() {
  local version folder
  version=$(grep -A 1 -x 'name = "wasm-bindgen"' "$1" | grep version | cut -d '"' -f 2)
  folder=$(tools_cache)/wasm-bindgen
  PATH=$folder/bin:$PATH
  if [ "$(wasm-bindgen --version 2>/dev/null)" = "wasm-bindgen $version" ]; then
    return
  fi
  echo "Installing wasm-bindgen $version in $folder" >&2
  # It runs for seconds and takes minutes to optimise, so only the parts that parse and write are optimised.
  cargo install wasm-bindgen-cli --version "=$version" --bin wasm-bindgen --no-default-features \
    --root "$folder" --force --debug \
    --config profile.dev.debug=false \
    --config profile.dev.debug-assertions=false \
    --config profile.dev.overflow-checks=false \
    --config profile.dev.package.walrus.opt-level=1 \
    --config profile.dev.package.wasmparser.opt-level=1 \
    --config profile.dev.package.wasm-encoder.opt-level=1 >&2
}

# cargo_for_wasm ROOT COMMAND [ARGUMENT]... runs a cargo command on the browser's library. It has a
# target folder of its own, because its compiler may not be the desktop's.
cargo_for_wasm() {
  local root=$1 command=$2
  shift 2
  cargo "$command" --locked --manifest-path "$root/Cargo.toml" --lib --target $WASM_TARGET \
    --target-dir "${CARGO_TARGET_DIR:-$root/target}/wasm" --no-default-features --features web "$@"
}
