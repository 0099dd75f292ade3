use super::*;
use nextsum::Format::{Html, Markdown};

#[test]
fn nesting_is_read_up_to_the_limit_and_refused_past_it() {
    for (format, level, most) in
        [(Html, "<div>", 512), (Html, "<ul><li>", 256), (Markdown, "> ", 511), (Markdown, "- ", 256)]
    {
        assert_reads(format, &(level.repeat(most) + FERRY), &[FERRY]);
        assert_eq!(read(format, &(level.repeat(most + 1) + FERRY)), Err(Error::TooDeep(512)));
    }
}

#[test]
fn tags_that_need_no_end_are_not_nesting() {
    for tag in ["<p>", "<li>", "<dd>", "<br>", "<img>", "<tr><td>", "<option>", "<font>", "<a href=/></a>", "<path/>"] {
        assert_reads(Html, &(tag.repeat(2000) + FERRY), &[FERRY]);
    }
    assert_reads(Markdown, &("- ".repeat(2000) + "\nFERRY"), &[FERRY]);
}

/// Unguarded, each of these takes minutes, or more memory than wasm has.
#[test]
fn inputs_that_are_quadratic_to_parse_are_answered() {
    for level in [">", "1. ", "> [^a]: "] {
        assert_eq!(read(Markdown, &(level.repeat(100_000) + &"a\n".repeat(100_000))), Err(Error::TooDeep(512)));
    }
    for opening in ["{{ ", "{% comment %}", "<Tab {", " ==a", "{/* ", "import {\n\n"] {
        assert!(read(Markdown, &opening.repeat(60_000)).is_ok());
    }
    let table = format!("{}\n{}\n{}\n", "|a".repeat(500), "|-".repeat(500), "a\n".repeat(500));
    let summarizer = Summarizer::new(Options { format: Markdown, ..Default::default() });
    assert!(!summarizer.summarize(&table.repeat(300)).unwrap().sentences.is_empty());
}

#[test]
fn any_jumble_of_markup_gives_ordered_spans_within_the_input() {
    let pieces = "<p>|</p>|<div hidden>|</div>|<a href=x>|</a>|<sup>|<li>|<td>|<table>|<br>|<pre>|<script>|</script>|<!--|\
                  -->|<?|<|</|>|\"|&|&amp|&#10;|&eacute;|&#x1F642;|é|船|\0|\r|\n|\n\n|\r\n| |\t|    |*|**|_|~~|`|```|[|]|\
                  [[|]]|![|(|)|[^1]|:|> |- |1. |#|---|\\|:::|{|}|[ ]|\
                  {{|}}|{%|%}|{/*|*/}|%%|==|^|!!! a|\"A b.\"|[!a]|<Tab>|</Tab>|import {|<sub>|<math><mfrac>|<mi>|<title>|2|\
                  <!--$?-->|<!--/$-->|<template id=B:0>|<div hidden id=S:0>|<b aria-hidden=true>|A|\u{1B}[1m|\u{1B}|Boats sail. |word|.";
    let pieces: Vec<_> = pieces.split('|').chain(["|", "|-|"]).collect();
    let mut random = fastrand::Rng::with_seed(4);
    for _ in 0..6000 {
        let input: String = (0..random.usize(..40)).map(|_| pieces[random.usize(..pieces.len())]).collect();
        for format in [Html, Markdown] {
            let mut end = 0;
            for sentence in read(format, &input).unwrap() {
                let span = input.get(sentence.start..sentence.end);
                assert!(
                    end <= sentence.start && span.is_some_and(|span| !span.is_empty()),
                    "{sentence:?} in {format:?} {input:?}"
                );
                end = sentence.end;
            }
        }
    }
}
