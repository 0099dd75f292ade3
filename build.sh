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
  test            Lint, run the Rust tests, and test pkg/ in Node and Chromium and against the source.
  matrix          Test the packed package in other runtimes, bundlers and Firefox, and check that it can be published.
  bench [PART...] Time pkg/ beside its peers. See ./build.sh bench --help.

Each command installs the tools it needs.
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

has_browser() {
  node --input-type=module --eval \
    "import { findBrowser } from './tests/support/browser.js'; process.exitCode = findBrowser('$1') ? 0 : 1"
}

# install_browser NAME DEBIAN_PACKAGE
install_browser() {
  has_browser "$1" && return
  if command -v apt-get >/dev/null; then
    local sudo=
    ((EUID == 0)) || sudo=sudo
    $sudo apt-get update -qq || true
    $sudo env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "$2" || true
  fi
  has_browser "$1" && return
  if [[ $1 == chromium ]]; then
    playwright-core install chromium
  else
    echo "Install Firefox, and put it on the PATH or name it in \$FIREFOX." >&2
    return 1
  fi
}

# build_package OUT [--quick]
build_package() {
  local out=$1 quick=${2:-} profile=wasm flags=()
  [[ $quick == "" || $quick == --quick ]] || { usage >&2 && exit 2; }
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
    flags+=(--config "build.rustc-workspace-wrapper='scripts/rustc-for-size.js'")
  fi
  # RUSTFLAGS would replace the SIMD flag in .cargo/config.toml.
  # Cargo skips link-time optimization if it also has to make the rlib.
  env -u RUSTFLAGS cargo rustc --lib --crate-type cdylib --target "$WASM_TARGET" --target-dir target \
    --profile "$profile" ${flags[@]+"${flags[@]}"}
  wasm-bindgen "target/$WASM_TARGET/$profile/nextsum.wasm" --out-dir target/bindings --target web \
    --omit-default-module-path --experimental-reset-state-function --remove-producers-section

  local staged=target/staged
  rm -rf "$staged" && mkdir -p "$staged"
  if [[ $quick ]]; then
    cp target/bindings/nextsum_bg.wasm "$staged/nextsum.wasm"
  else
    node scripts/strip-panics.js target/bindings/nextsum_bg.wasm
    # Engines compile a function when it is first called. Inlining all that is called once would make one giant
    # function, and the first summary of plain text would wait for the Markdown and HTML parsers to compile.
    # Memory packing would trade runs of zeros, which compress to nothing, for addresses, which do not. Functions
    # in order of name lie beside their like, where gzip finds the repeats. The lowest addresses are the far end of the
    # stack, and calling them unused lets additions be folded into loads.
    wasm-opt target/bindings/nextsum_bg.wasm -Oz --one-caller-inline-max-function-size 30 --skip-pass memory-packing \
      --low-memory-unused --reorder-functions-by-name --strip-debug --strip-target-features -o "$staged/nextsum.wasm"
  fi
  tsc -p src/js --noCheck
  node scripts/bundle.js "$staged"
  node scripts/notices.js >"$staged/NOTICES.txt"
  node scripts/fingerprint.js >"$staged/sources.sha256"
  rm -rf "$out" && mv "$staged" "$out"
}

# The types of the bindings come from a build.
lint() {
  cargo clippy --version >/dev/null 2>&1 || rustup component add clippy
  cargo fmt --version >/dev/null 2>&1 || rustup component add rustfmt
  cargo fmt --check
  cargo clippy --all-targets --features train -- -D warnings
  cargo clippy --lib --target "$WASM_TARGET" -- -D warnings
  prettier --check --log-level warn '**/*.{js,ts}'
  eslint --max-warnings 0
  tsc
  tsc -p www/tsconfig.workers.json
}

# run_node_tests PATTERN...: runs the files in tests/ whose names match. One at a time, since browsers that compete
# for a small machine time out.
run_node_tests() {
  local pattern file files=()
  for pattern in "$@"; do
    while read -r file; do files+=("$file"); done < <(find tests -name node_modules -prune -o -name "$pattern" -print | sort)
  done
  node --test --test-concurrency=1 --test-reporter=spec "${files[@]}"
}

run_tests() {
  # Beside the committed package and not over it, so that the tests can compare the two.
  build_package target/pkg
  install_browser chromium chromium
  lint
  cargo test --features train
  run_node_tests '*.test.js'
}

run_matrix() {
  install_npm_tools .
  install_npm_tools tests/matrix/tools
  install_browser chromium chromium
  install_browser firefox firefox-esr
  run_node_tests '*.matrix.js' '*.firefox.js'
}

command=${1:-help}
shift || true
case $command in
  demo) exec node scripts/demo/serve.js ;;
  site) node scripts/demo/write.js "$@" ;;
  build) build_package pkg "$@" ;;
  lint)
    build_package target/pkg --quick
    lint
    ;;
  test) run_tests ;;
  matrix) run_matrix ;;
  bench)
    install_npm_tools .
    install_npm_tools benches/peers
    [[ " $* " != *" neural "* ]] || install_npm_tools benches/neural
    node benches/run.js "$@"
    ;;
  help | -h | --help) usage ;;
  *)
    usage >&2
    exit 2
    ;;
esac
