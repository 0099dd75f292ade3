use super::*;
use nextsum::Format::Html;

#[test]
fn inline_tags_leave_sentences_whole_and_blocks_part_them() {
    let marked = "The night <a href=/f>fer<b>ry</b></a> returns to the\r\n island in May<!-- sic --> after <EM>two</EM> \
                  winters in dry dock.";
    assert_reads(
        Html,
        &format!("<h2>Ferry news</h2><div>{marked}<p>CREW</p>FARES</div>"),
        &["Ferry news", FERRY, CREW, FARES],
    );
}

#[test]
fn entities_are_decoded_and_spans_take_them_whole() {
    let first = "&ldquo;Fish &amp; chips cost &pound5 at the caf&#233;,&nbsp;and 2 < 3 at R&D.&rdquo;";
    let second = "&#x54;he rest&mdash;éclairs too&mdash;is &unknown; to us.";
    let input = format!("\u{FEFF}<p title='a > b'>{first}</p>\r\n<p>{second}");
    let texts = ["“Fish & chips cost £5 at the café, and 2 < 3 at R&D.”", "The rest—éclairs too—is &unknown; to us."];
    assert_reads(Html, &input, &texts);
    assert_spans(Html, &input, &[first, second]);
}

#[test]
fn what_is_not_shown_is_not_read() {
    for hidden in [
        "<script>if (a <b) document.write('<p>STRAY</p></div>')</script>",
        "<script><!-- write('<script></script>STRAY') --></SCRIPT>",
        "<style>p::after { content: 'STRAY' }</style>",
        "<noscript><p>STRAY</p></noscript>",
        "<template></div><p>STRAY</template>",
        "<textarea></div>STRAY</textarea>",
        "<select><option>STRAY<option>STRAY</select>",
        "<svg><path/><title>STRAY</title><text>STRAY</text></svg>",
        "<!-- <p>STRAY</p> -->",
        "<div hidden><div>STRAY</div>STRAY</div>",
        "<span hidden><span></span>STRAY</span>",
        "<p style='color: red; DISPLAY : none !important'>STRAY",
        "<b style=visibility:hidden>STRAY</b>",
        "<p aria-hidden=true>STRAY</p>",
        "<span class='note sr-only'>STRAY</span>",
        "<pre><code>STRAY</code></pre>",
        "<img alt='STRAY'>",
    ] {
        assert_reads(Html, &format!("<div><p>FERRY</p>{hidden}<p>CREW</p></div>"), &[FERRY, CREW]);
    }
    assert_reads(Html, "<div hidden>STRAY</div><script>STRAY", &[]);
    assert_reads(Html, "<body style='display: none'>FERRY", &[FERRY]);
}

#[test]
fn marks_within_a_sentence_are_left_out() {
    for mark in [
        "<sup><a href=#n>1</a>,<a href=#m>2</a></sup>",
        "<a href=#n><sup>1</sup></a>",
        "<button>Define</button>",
        "<del> boat</del>",
        "<ruby><rp>(<rt>feh-ree<rp>)</ruby>",
    ] {
        assert_reads(Html, &FERRY.replace("ferry", &format!("ferry{mark}")), &[FERRY]);
    }
}

#[test]
fn end_tags_may_be_left_out_or_misplaced() {
    for fixture in [
        "<p hidden>STRAY<p>FERRY<p>CREW",
        "<ul><li hidden>STRAY<li>FERRY<ul><li>CREW</ul></ul>",
        "<dl><dd hidden>STRAY<dd>FERRY<dd>CREW</dl>",
        "<table><tr hidden><td>STRAY<tr><td hidden><div>STRAY<td>FERRY</div><td>CREW</table>",
        "<html><head><title>STRAY</title><meta charset=utf-8><p>FERRY</span></p></p></div>CREW",
        "<a href=/><div>Home</a></div><p>FERRY<p>CREW",
        "<script src='a.js'/><a id='top'/><p>FERRY</p><p>CREW</p><a href='",
    ] {
        assert_reads(Html, fixture, &[FERRY, CREW]);
    }
}

#[test]
fn a_line_break_ends_a_paragraph_unless_the_sentence_runs_on() {
    let wrapped = FERRY.replace(" returns", "<br>\nreturns");
    assert_reads(Html, &format!("Ferry news<br>{wrapped}<br><br>CREW"), &["Ferry news", FERRY, CREW]);
}

#[test]
fn tables_for_layout_are_read_as_prose() {
    let data = "<table><tr><td>Oban<td>9:30</table>";
    assert_reads(Html, &format!("<table><tr><td><a href=/>Home</a><td>FERRY{data}CREW</table>"), &[FERRY, CREW]);
}

#[test]
fn a_row_of_data_is_one_sentence_that_no_plain_summary_takes() {
    for (format, table) in [
        (Html, "<table><tr><th>Port<th>Note<tr><td><a href=/oban>Oban</a><td><td>STRAY</table>"),
        (Format::Markdown, "| Port | Note |\n|---|:-:|\n| Oban | STRAY |"),
    ] {
        let fixture = format!("FERRY\n\n{table}\n\nCREW");
        assert_reads(format, &fixture, &[FERRY, "Port | Note", &format!("Oban | {STRAY}"), CREW]);
        let summarizer = Summarizer::new(Options { format, sentences: Some(9), ..Default::default() });
        assert!(!summarizer.summarize(&fill(&fixture)).unwrap().text.contains("Oban"));
    }
}

#[test]
fn any_shown_words_give_a_sentence() {
    for fixture in [
        "Tickets",
        "<h1>Tickets</h1>",
        "<nav><a href=/>Tickets</a></nav>",
        "<button>Tickets</button>",
        "<table><tr><th>Tickets</table>",
        "<pre>Tickets</pre>",
    ] {
        assert_reads(Html, fixture, &["Tickets"]);
    }
}

#[test]
fn raised_and_lowered_text_keeps_its_meaning() {
    for (marked, plain) in [
        ("10<sup>6</sup>", "10⁶"),
        ("10<SUP>&minus;1<b>2</b></SUP>", "10⁻¹²"),
        ("10<sup>2.5</sup>", "10^2.5"),
        ("2<sup>k + 1</sup>", "2^(k + 1)"),
        ("2<sup>2<sup>n</sup></sup>", "2^(2ⁿ)"),
        ("<sup>14</sup>C", "¹⁴C"),
        ("H<sub>2</sub>O and V<sub>max</sub>", "H₂O and V_max"),
        ("10<span style='vertical-align: super'>6</span>", "10⁶"),
        ("<math><mn>3</mn><mfrac><mn>1</mn><msup><mi>x</mi><mn>2</mn></msup></mfrac></math>", "3 1/(x²)"),
        ("<math><msqrt><mn>2</mn></msqrt></math>", "√2"),
        ("the 1<sup>st</sup> or 2<sup>e</sup>", "the 1st or 2e"),
        ("oil,<sup>12</sup> tar<sup>3,4</sup>, gas<sup>[a]</sup> and wax<sup>†</sup>", "oil, tar, gas and wax"),
    ] {
        for format in [Html, Format::Markdown] {
            let expected = format!("The tank holds {plain} in all.");
            assert_reads(format, &format!("The tank holds {marked} in all."), &[&expected]);
        }
    }
    assert_spans(
        Html,
        "It holds 10<sup>6</sup>.<sup>2</sup> It is full.",
        &["It holds 10<sup>6</sup>.", "It is full."],
    );
}

#[test]
fn what_a_screen_of_some_width_shows_is_read_once() {
    for night in [
        "<span class='hidden md:inline'>night</span>",
        "<b class='d-none d-lg-inline-block'>night</b>",
        "<span class='sr-only min-[40rem]:not-sr-only'>night</span>",
        "<span class=md:hidden>night</span>",
        "<span class=d-md-none>nt</span><span class='d-none d-md-inline'>night</span>",
        "night<span class='hidden group-hover:block'>STRAY</span><span class='d-none d-print-block'>STRAY</span>",
    ] {
        assert_reads(Html, &FERRY.replace("night", night), &[FERRY]);
    }
    assert_reads(
        Html,
        "<p>FERRY<div class='hidden lg:flex'><p>CREW</div><div hidden=until-found><p>FARES",
        &[FERRY, CREW, FARES],
    );
}

#[test]
fn a_drop_cap_starts_its_word() {
    for the in [
        "<p><span aria-hidden=true>T</span><span class=sr-only>T</span>he",
        "<p><span class=sr-only>The</span><span aria-hidden=true><span>T</span>he</span>",
        "<p><span aria-hidden=true>T</span>he",
        "<div class=dropcap>T</div><p>he",
        "<p><i aria-hidden=true>launch</i><span class=sr-only>New tab:</span>The",
    ] {
        assert_reads(Html, &format!("{}<p>CREW", FERRY.replacen("The", the, 1)), &[FERRY, CREW]);
    }
}

#[test]
fn prose_in_pre_is_read_and_listings_are_not() {
    let wrapped = FERRY.replace(" in May", "\r\nin May");
    assert_reads(
        Html,
        &format!("<h1>Notice</h1><pre>{wrapped}\n\n> STRAY\n\nCREW\nFARES</pre>"),
        &["Notice", FERRY, CREW, FARES],
    );
    let listing = "<pre>def fare(age):\n    return 12 if age > 15 else fares['child'] * discount_for(age, season)\n\n\
                   print(fare(9), fare(30), sep=', ')\n\nSTRAY</pre>";
    assert_reads(Html, &format!("<p>FERRY</p>{listing}"), &[FERRY]);
    assert_reads(Html, "<div style='white-space: pre-wrap'>Ferry news\n\nFERRY</div>", &["Ferry news", FERRY]);
}

#[test]
fn streamed_parts_are_read_in_place_of_their_stand_ins() {
    let waiting =
        |number| format!("<!--$?--><template id=B:{number}></template><!--$--><p>Wait.<!--/$--><p>STRAY</p><!--/$-->");
    let (article, comments) = (waiting("0"), waiting("1"));
    let page = format!(
        "<nav><a href=/>Home</a></nav><main><p>FERRY</p>{article}</main><aside>{comments}</aside>\
         <div hidden id=S:1><p>STRAY</p></div><div hidden id=S:0><p>CREW</p><template id=P:a></template></div>\
         <div hidden id=S:a><p>FARES</p></div><div hidden id=menu><p>STRAY</p></div>"
    );
    assert_reads(Html, &page, &[FERRY, CREW, FARES]);
}
