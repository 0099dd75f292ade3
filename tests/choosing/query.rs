use nextsum::Options;

use crate::{NEWS, exactly, long_report, summarize};

fn asking(query: &str, options: Options) -> Options {
    Options { query: Some(query.into()), ..options }
}

#[test]
fn a_word_phrase_or_question_finds_its_sentence() {
    for (query, expected) in [
        ("tenant", "Tenants will keep"),
        ("lifeboat station", "The lifeboat station"),
        ("What is going to happen to the chapel?", "old chapel"),
        ("CHALLENGED", "challenge the decision"),
    ] {
        assert!(!summarize(NEWS, exactly(1)).text.contains(expected));
        assert!(summarize(NEWS, asking(query, exactly(1))).text.contains(expected), "{query}");
        assert!(summarize(NEWS, asking(query, Options::default())).text.contains(expected), "{query}");
    }
}

#[test]
fn a_rare_word_counts_for_more_than_a_common_one() {
    assert!(summarize(NEWS, asking("wall gymnasium", exactly(1))).text.contains("gymnasium"));
}

#[test]
fn a_query_that_matches_nothing_gives_the_plain_summary() {
    for query in ["", "zeppelins", "What is the price of a zeppelin?", "?!"] {
        let summary = summarize(NEWS, asking(query, Options::default()));
        assert_eq!(summary.text, summarize(NEWS, Options::default()).text, "{query}");
        assert_ne!(summary.matched, Some(true), "{query}");
    }
}

#[test]
fn one_sentence_is_found_deep_in_a_long_document() {
    let report = long_report(2000);
    let middle = report[report.len() / 2..].find("\n\n").unwrap() + report.len() / 2;
    let text = format!("{} An otter was seen once.{}", &report[..middle], &report[middle..]);
    assert_eq!(summarize(&text, asking("otters", exactly(1))).text, "An otter was seen once.");
}

#[test]
fn an_answer_is_given_even_if_its_anchor_is_out_of_reach() {
    let text = "Ortiz opened the new bridge on Monday. He praised the builders. He thanked the state. \
        He promised a tunnel. He keeps a pet iguana. The bridge cost 40 million dollars. Traffic starts on Friday.";
    for options in [Options::default(), exactly(1), exactly(3)] {
        assert!(summarize(text, asking("iguana", options)).text.contains("iguana"));
    }
}

#[test]
fn a_heading_or_a_list_item_can_hold_the_answer() {
    let text =
        format!("{NEWS}\n\n- Wendeline: billing\n- Osric: post room\n\nZanzibar office\n\nThe lease ends in August.");
    assert_eq!(summarize(&text, asking("Wendeline", exactly(1))).text, "Wendeline: billing");
    assert_eq!(summarize(&text, asking("Zanzibar", exactly(1))).text, "The lease ends in August.");
}
