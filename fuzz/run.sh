#!/usr/bin/env bash
# Seeds a fuzz target and runs it: fuzz/run.sh text|model [SECONDS]. Needs `cargo install cargo-fuzz`.
set -euo pipefail
cd "$(dirname "$0")/.."
target=${1:?name a target: text or model}
corpus=fuzz/corpus/$target
mkdir -p "$corpus"

case $target in
  text)
    cat tests/samples/* www/samples/mail.txt | split -b 300 - "$corpus/sample-"
    limits=(-dict=fuzz/text.dict -max_len=600)
    ;;
  model)
    # A model trained on next to nothing is small, so that mutations hit its sizes as often as its weights.
    cargo run --features train --bin nextsum-train -- train --scratch --out "$corpus/seed" fuzz/tiny.jsonl
    cp tests/pinned/format-1/default.model "$corpus/format-1"
    limits=()
    ;;
esac

# Natively the crate has no unsafe code for a sanitizer to watch, and without one stable Rust will do.
# Tracing every comparison would spend nearly all the time in the network's inner loops.
cargo fuzz run --sanitizer none --no-trace-compares --codegen-units 16 "$target" -- \
  -max_total_time="${2:-600}" -timeout=10 "${limits[@]}"
