//! Imports run one way: a module may use only those that come before it in `LAYERS`.

use std::fs;
use std::path::Path;

/// A file belongs to the longest entry that its path starts with. The files at the top of `text` serve its folders.
const LAYERS: &[&str] = &[
    "error",
    "text",
    "text::normalize",
    "text::conversation",
    "text::formats",
    "text::segment",
    "text::classify",
    "text::tokenize",
    "text::sentences",
    "text::tests",
    "options",
    "summary",
    "nn",
    "model",
    "select",
    "paper",
    "paper::weights",
    "paper::features",
    "paper::scorer",
    "model_file",
    "output",
    "phrases",
    "description",
    "outline",
    "summarizer",
    "wasm",
    "data",
    "train",
    "eval",
    "paper::train",
    "paper::experiments",
    "paper::tests",
    "lib",
];
/// These only gather what their folders export, or are a crate of their own.
const EXEMPT: [&str; 3] = ["text::mod", "lib", "bin"];

fn is_within(path: &str, module: &str) -> bool {
    path.strip_prefix(module).is_some_and(|rest| rest.is_empty() || rest.starts_with("::"))
}

fn layer(path: &str) -> usize {
    let holders = (0..LAYERS.len()).filter(|&at| is_within(path, LAYERS[at]));
    holders.max_by_key(|&at| LAYERS[at].len()).unwrap_or_else(|| panic!("add {path} to LAYERS"))
}

/// The module behind a name that the crate's root exports.
fn home(path: &str) -> &str {
    match path.split("::").next().unwrap() {
        "Error" | "MAX_INPUT_UNITS" => "error",
        "Format" | "count_words" => "text",
        "Options" | "Length" | "Input" => "options",
        "Model" => "model_file",
        "Summarizer" => "summarizer",
        name if name.starts_with(char::is_uppercase) => "summary",
        _ => path,
    }
}

/// The crate's own paths that `source` names outside its comments and unit tests.
fn imports(source: &str, module: &str) -> Vec<String> {
    let lines = source.split("#[cfg(test)]\nmod tests {").next().unwrap().lines();
    let code: String = lines.filter(|line| !line.trim_start().starts_with("//")).collect();
    let folder = module.trim_end_matches("::mod").rsplit_once("::").map_or(String::new(), |it| format!("{}::", it.0));
    let code = code.replace("super::", &format!("crate::{folder}"));
    let paths = code.split("crate::").skip(1).flat_map(|rest| {
        let (path, rest) = rest.split_at(rest.find(|c: char| !c.is_alphanumeric() && !"_:".contains(c)).unwrap());
        let group = rest.strip_prefix('{').map_or("", |rest| rest.split('}').next().unwrap());
        let names = group.split(',').map(str::trim).filter(move |name| group.is_empty() || !name.is_empty());
        names.map(move |name| home(&format!("{path}{name}")).to_owned())
    });
    paths.collect()
}

fn check(path: &Path, module: &str, faults: &mut Vec<String>) {
    if EXEMPT.iter().any(|exempt| is_within(module, exempt)) {
    } else if path.is_dir() {
        for entry in path.read_dir().unwrap().map(|entry| entry.unwrap().path()) {
            let inner = format!("{module}::{}", entry.file_stem().unwrap().to_str().unwrap());
            check(&entry, inner.trim_start_matches("::"), faults);
        }
    } else if path.extension().is_some_and(|extension| extension == "rs") {
        let upward = imports(&fs::read_to_string(path).unwrap(), module).into_iter();
        faults.extend(upward.filter(|used| layer(used) > layer(module)).map(|used| format!("{module} uses {used}")));
    }
}

#[test]
fn no_module_imports_from_a_later_layer() {
    let mut faults = Vec::new();
    check(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src"), "", &mut faults);
    assert_eq!(faults, Vec::<String>::new());
}

#[test]
fn grouped_and_relative_imports_are_seen() {
    let source = "use super::Rules;\nuse crate::{Model, eval};\n// use crate::train;\n";
    assert_eq!(imports(source, "select::gain"), ["select::Rules", "model_file", "eval"]);
}
