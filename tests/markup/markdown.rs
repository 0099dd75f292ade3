use super::*;
use nextsum::Format::Markdown;

#[test]
fn inline_markup_leaves_only_the_words() {
    let marked = "The **night** [ferry](https://example.com/f \"Title\")[^1] returns ![A map](map.png) to ~~Skye~~ the \
                  [island][isle] in <kbd>May</kbd>[^2] after `two winters`\nin _dry_ [[Dock|dock]].";
    assert_reads(Markdown, &format!("{marked}\n\n[isle]: https://example.com/i\n\n[^1]: STRAY"), &[FERRY]);
    assert_reads(Markdown, r"It costs 2 \* 3 &euro; in snake_case_land.", &["It costs 2 * 3 € in snake_case_land."]);
}

#[test]
fn blocks_that_are_not_prose_are_left_out() {
    for block in [
        "```\nSTRAY\n```",
        "~~~text\nSTRAY\n\n~~~",
        "    STRAY",
        "![STRAY](ferry.png)",
        "[![Status](badge.svg)](https://example.com) [Docs](https://example.com)",
        "- [STRAY](#first)\n- [STRAY](#second)",
        "<!--\nSTRAY\n\nSTRAY\n-->",
        "<script>\n\nSTRAY\n</script>",
        "<div hidden>\n\nSTRAY\n\n</div>",
        "> <img\n> alt=\"STRAY\">",
        "{% include note.html text=\"STRAY\" %}",
        "{{< figure caption=\"STRAY\" >}}",
        "***",
    ] {
        let fixture = format!("FERRY\n\n{block}\n\nCREW\n");
        assert_reads(Markdown, &fixture, &[FERRY, CREW]);
        assert_reads(Markdown, &fixture.replace('\n', "\r\n"), &[FERRY, CREW]);
    }
}

#[test]
fn prose_is_read_from_every_kind_of_container() {
    for fixture in [
        "> FERRY\n>\n> > CREW",
        "> [!NOTE]\n> FERRY\n\nCREW",
        "1. FERRY\n   - [x] CREW",
        "- FERRY\n  ```\n  STRAY\n  ```\n  CREW",
        ":::tip\nFERRY\n:::\n\nCREW",
        "<p align=\"center\"><b>FERRY</b></p>\n\n<details>\n\nCREW\n\n</details>",
        "FERRY <style>\n\nCREW",
    ] {
        assert_reads(Markdown, fixture, &[FERRY, CREW]);
    }
    assert_reads(Markdown, "# Ferry news {#top}\nFERRY\n\nFares\n-----\nFARES", &["Ferry news", FERRY, "Fares", FARES]);
}

#[test]
fn front_matter_is_left_out_and_prose_between_rules_is_not() {
    for matter in
        ["---\ntitle: STRAY\n---", "\u{FEFF}---\r\n\r\ntags:\r\n- STRAY\r\n...\r", "+++\ntitle = 'STRAY'\n+++"]
    {
        assert_reads(Markdown, &format!("{matter}\nFERRY"), &[FERRY]);
    }
    assert_reads(Markdown, "---\n\nFERRY\n\n---\nCREW\n\n---\nFARES", &[FERRY, CREW, FARES]);
}

#[test]
fn spans_are_offsets_into_the_input_as_given() {
    let input = "---\na: é\n---\n> It runs **all\n> night** in May.\n\n<p>Tea costs &pound;2 aboard.</p>";
    let spans = ["It runs **all\n> night** in May.", "Tea costs &pound;2 aboard."];
    assert_spans(Markdown, input, &spans);
    assert_spans(Markdown, "`Ferry` sails at nine.", &["Ferry` sails at nine."]);
}

#[test]
fn any_words_outside_code_give_a_sentence() {
    for fixture in ["# Tickets", "[Tickets](https://example.com)", "| Tickets |\n|---|", "~~Tickets~~", "[^1]: Tickets"]
    {
        assert_reads(Markdown, fixture, &["Tickets"]);
    }
    assert_reads(Markdown, "---\ntitle: STRAY\n---\n```\nSTRAY", &[]);
}

#[test]
fn any_line_ending_reads_the_same() {
    for ending in ["\n", "\r\n", "\r"] {
        let fixture = "---\ntitle: STRAY\n---\n\nFERRY\n\n```\nSTRAY\n```\n\nCREW\n".replace('\n', ending);
        assert_reads(Markdown, &fixture, &[FERRY, CREW]);
    }
}

/// Checks that a fixture reads as `FERRY` and `CREW`, with either line ending.
#[track_caller]
fn assert_ferry_and_crew(fixture: &str) {
    assert_reads(Markdown, fixture, &[FERRY, CREW]);
    assert_reads(Markdown, &fixture.replace('\n', "\r\n"), &[FERRY, CREW]);
}

#[test]
fn mdx_gives_its_prose_and_none_of_its_javascript() {
    let marked = FERRY.replace("night ferry", "**night** [ferry](/f)<Badge kind={1 > 0} />");
    for fixture in [
        "import { Chart } from './chart.js'\nimport './a.css';\n\nFERRY\n\nCREW".into(),
        "export const meta = {\n  blurb: 'STRAY',\n\n  year: 2020,\n};\n\nFERRY\n\n{/*\nSTRAY\n\n*/}\nCREW".into(),
        format!("<Note title=\"a > b\">\n{marked}\n</Note>\n\n<Chart\n  label={{<b>STRAY</b>}}\n/>\n\nCREW"),
        format!(
            "<Tabs>\n  <Tabs.Item>\n    {marked}\n\n    ```\n    STRAY\n    ```\n  </Tabs.Item>\n</Tabs>\n\n<Tip>CREW</Tip>"
        ),
    ] {
        assert_ferry_and_crew(&fixture);
    }
}

#[test]
fn template_tags_leave_links_and_sentences_whole() {
    for ferry in [
        "[ferry]({{< ref \"ferry.md\" >}})",
        "[ferry]({{ site.baseurl }}/ferry){:target=\"_blank\"}",
        "[ferry]({% post_url 2020-01-01-ferry %})",
        "{{% mark %}}ferry{{% /mark %}}",
        "ferry{%- comment -%}STRAY{%- endcomment -%}",
    ] {
        assert_ferry_and_crew(&format!("{}\n\nCREW", FERRY.replace("ferry", ferry)));
    }
    for block in [
        "{% comment %}\nSTRAY\n\nSTRAY\n{% endcomment %}",
        "{{< highlight go >}}\nSTRAY\n{{< /highlight >}}",
        "{{ content }}",
    ] {
        assert_ferry_and_crew(&format!("FERRY\n{{: .lead}}\n\n{block}\n\nCREW"));
    }
}

#[test]
fn admonitions_and_callouts_give_their_prose() {
    for fixture in [
        "!!! warning\n    FERRY\n\n???+ note \"Crew\"\n\n\tCREW\n\n\t    STRAY",
        "=== \"Summer\"\n\n    !!! tip \"FERRY\"\n\n        CREW\n\n```\n!!! note\n    STRAY\n```",
        "> [!info]-\n> ==FERRY== ^a1b2\n\n%%\nSTRAY\n\n%%\nCREW %%STRAY%%",
    ] {
        assert_ferry_and_crew(fixture);
    }
    assert_reads(Markdown, "> [!info] Ferry times\n> FERRY", &["Ferry times", FERRY]);
    assert_spans(Markdown, "!!! note\n    It runs ==all\n    night== in May.", &["It runs ==all\n    night== in May."]);
}

#[test]
fn prose_that_resembles_a_dialect_stays() {
    for sentence in [
        "import duties from France paid for the pier.",
        "export licences are needed for wool.",
        "The test a == b fails when x==1 and y==2 in this case.",
        "A ticket costs {{ site.fare }} pounds on the pier.",
        "!!! We won the race at last.",
    ] {
        assert_reads(Markdown, sentence, &[sentence]);
    }
    assert_reads(Markdown, "Write `{% raw %}` or `<Note>` in the page.", &["Write {% raw %} or <Note> in the page."]);
}
