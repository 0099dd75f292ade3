#!/usr/bin/env bash
set -euo pipefail
cd "$(dirname "$0")"

usage() {
  cat <<'USAGE'
Usage: ./build.sh COMMAND

  demo            Serve the demo from the committed pkg/, on 127.0.0.1 at $PORT. Needs only Node.
  site [DIR]      Write the demo as a static site. Needs only Node.
  build           Build pkg/ from the source.
  build --quick   The same in seconds, unoptimized. Not for committing or timing.
  lint            Check formatting, lints and types.
USAGE
}

readonly WASM_TARGET=wasm32-unknown-unknown
export PATH="$PWD/node_modules/.bin:$PATH"

# install_npm_tools FOLDER: installs what FOLDER's lockfile names, unless that is there already.
install_npm_tools() {
  local stamp="$1/node_modules/.installed-lock.json"
  cmp -s "$1/package-lock.json" "$stamp" && return
  (cd "$1" && npm ci --no-audit --no-fund)
  cp "$1/package-lock.json" "$stamp"
}

install_wasm_tools() {
  [[ -d "$(rustc --print sysroot)/lib/rustlib/$WASM_TARGET" ]] || rustup target add "$WASM_TARGET"
  local version root
  version=$(sed -n 's/^wasm-bindgen = "=\(.*\)"/\1/p' Cargo.toml)
  root="${XDG_CACHE_HOME:-$HOME/.cache}/nextsum/wasm-bindgen-$version"
  # Unoptimized, it installs in a fraction of the time and still does its work in a second or two.
  [[ -x "$root/bin/wasm-bindgen" ]] ||
    cargo install wasm-bindgen-cli --version "$version" --locked --debug --bin wasm-bindgen --root "$root"
  PATH="$root/bin:$PATH"
}

# build_package OUT [--quick]
build_package() {
  local out=$1 quick=${2:-} profile=wasm flags=()
  install_npm_tools .
  install_wasm_tools
  if [[ $quick ]]; then
    profile=wasm-quick
  else
    # Panic locations would otherwise carry this machine's paths into the wasm.
    local source remaps=""
    for source in "${CARGO_HOME:-$HOME/.cargo}"/registry/src/* "$(rustc --print sysroot)"; do
      remaps+="'--remap-path-prefix=$source=',"
    done
    flags=(--config "target.$WASM_TARGET.rustflags=[$remaps]")
  fi
  # RUSTFLAGS would replace the SIMD flag in .cargo/config.toml.
  env -u RUSTFLAGS cargo build --lib --target "$WASM_TARGET" --target-dir target --profile "$profile" ${flags[@]+"${flags[@]}"}
  wasm-bindgen "target/$WASM_TARGET/$profile/nextsum.wasm" --out-dir target/bindings --target web \
    --omit-default-module-path --remove-producers-section

  local staged=target/staged
  rm -rf "$staged" && mkdir -p "$staged"
  if [[ $quick ]]; then
    cp target/bindings/nextsum_bg.wasm "$staged/nextsum.wasm"
  else
    wasm-opt target/bindings/nextsum_bg.wasm -O3 --strip-debug --strip-target-features -o "$staged/nextsum.wasm"
  fi
  tsc -p src/js --noCheck
  node scripts/bundle.js "$staged"
  rm -rf "$out" && mv "$staged" "$out"
}

lint() {
  cargo fmt --check
  cargo clippy --all-targets --features train -- -D warnings
  cargo clippy --lib --target "$WASM_TARGET" -- -D warnings
  eslint --max-warnings 0
  tsc
  tsc -p www/tsconfig.workers.json
}

command=${1:-help}
shift || true
case $command in
  demo) exec node scripts/demo/serve.js ;;
  site) node scripts/demo/write.js "$@" ;;
  build) build_package pkg "$@" ;;
  lint) lint ;;
  help | -h | --help) usage ;;
  *)
    usage >&2
    exit 2
    ;;
esac
