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
        "| Port | Note |\n|---|:-:|\n| Oban | STRAY |",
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
