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
fn tables_of_data_are_left_out_and_tables_for_layout_are_read() {
    let data = "<table><tr><th>Port<th>Note<tr><td>Oban<td>STRAY</table><table><tr><td>Oban<td>9:30</table>";
    assert_reads(Html, &format!("<table><tr><td><a href=/>Home</a><td>FERRY{data}CREW</table>"), &[FERRY, CREW]);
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
