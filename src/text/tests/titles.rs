//! What a document is called, and the levels of its headings.

use crate::text::{Format, Role, read};

const FERRY: &str = "The night ferry returns to the island in May after two winters in dry dock.";

#[track_caller]
fn assert_title(format: Format, opening: &str, expected: Option<&str>) {
    let input = format!("{opening}\n\n<p>{FERRY}</p>");
    assert_eq!(read(&input, format).unwrap().title.as_deref(), expected, "in {opening:?}");
}

#[test]
fn front_matter_gives_the_title_however_it_is_quoted() {
    for fields in [
        "---\nlayout: post\ntitle: Ana's \"night\" ferry # to check\n---",
        "---\nseo:\n  title: Other\ntitle: 'Ana''s \"night\" ferry'\n---\n# Other",
        "---\r\ntitle: \"Ana\\u0027s \\\"night\\\" ferry\"\r\n---",
        "---\ntitle: >-\n  Ana's \"night\"\n  ferry\ndate: 2020-01-01\n---",
        "+++\ntitle = \"\"\"Ana's \"night\" ferry\"\"\"\n[author]\ntitle = 'Other'\n+++",
        "---\ntitle:\n  en: Other\n---\n# Ana's \"night\" **ferry**",
    ] {
        assert_title(Format::Markdown, fields, Some("Ana's \"night\" ferry"));
    }
    assert_title(Format::Markdown, "+++\n[author]\ntitle = 'Other'\n+++", None);
    assert_title(Format::Markdown, "It is back.\n\n# Ferry", None);
}

#[test]
fn a_page_is_called_by_its_headline_and_not_by_its_site() {
    for head in [
        "<title>\n  Night ferry returns </title>",
        "<title>Night ferry returns | Isle Post</title>",
        "<title>Night ferry returns - Isle Post</title><h1><a href=/>Isle Post</a></h1>",
        "<title>The Isle Post and Harbour Times – night ferry returns</title><main><h1>Night ferry returns</h1>",
        "<title>Isle Post</title><meta content='Night ferry returns' property=og:title>",
        "<meta property=og:site_name content='Isle Post'><title>Isle Post | Night ferry returns</title>",
        "<meta property=og:site_name content='Isle Post'><title>Isle Post</title><h1>Night ferry returns</h1>",
        "<header><h1>Isle Post</h1></header><article><header><h1>Night ferry returns</h1></header>",
        "<svg><title>Logo</title></svg><h2>Night ferry returns</h2>",
    ] {
        assert_title(Format::Html, head, Some("Night ferry returns"));
    }
    assert_title(
        Format::Html,
        "<title>Tea &amp; <script> - a short guide</title>",
        Some("Tea & <script> - a short guide"),
    );
    assert_title(Format::Html, "<title> </title>", None);
}

#[test]
fn a_title_outside_the_text_is_no_sentence() {
    for (format, input) in [(Format::Html, "<title>Ferry</title>"), (Format::Markdown, "---\ntitle: Ferry\n---\n")] {
        let document = read(input, format).unwrap();
        assert_eq!((document.title.as_deref(), document.sentences.len()), (Some("Ferry"), 0));
    }
}

#[test]
fn headings_keep_their_levels() {
    for (format, input) in [
        (Format::Text, "Ferry\n=====\n\nFares\n-----\n\nIt is cheap.\n\n### Dogs\n\nThey go free."),
        (Format::Markdown, "Ferry\n=====\n\n## Fares\n\nIt is cheap.\n\n### Dogs\n\nThey go free."),
        (Format::Html, "<h1>Ferry</h1><H2><span>Fares</span></H2><p>It is cheap.<h3>Dogs</h3><p>They go free."),
    ] {
        let document = read(input, format).unwrap();
        let headings = document.sentences.iter().filter(|sentence| sentence.role == Role::Heading);
        assert_eq!(headings.map(|heading| heading.heading_level).collect::<Vec<_>>(), [1, 2, 3], "in {input:?}");
    }
}
