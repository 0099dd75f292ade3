use super::transcripts::{MEETING, expected};
use super::{said, times};
use crate::text::tests::document;

/// The meeting with each sentence cut in two cues. In `pattern`, `#` is the cue's number, and `<` and `>` after a
/// colon are the seconds of its start and end.
fn cues(head: &str, pattern: &str) -> String {
    let halves = MEETING.iter().flat_map(|&(name, second, text)| {
        let (first, rest) = text.split_at(text[20..].find(' ').unwrap() + 20);
        [(name, second, first), (name, second + 3, rest.trim())]
    });
    halves.enumerate().fold(head.into(), |file, (number, (name, second, text))| {
        let cue = pattern.replace(":<", &format!(":{second:02}")).replace(":>", &format!(":{:02}", second + 3));
        file + &cue.replace('#', &(number + 1).to_string()).replace("NAME", name).replace("TEXT", text)
    })
}

#[test]
fn every_form_gives_the_sentences_speakers_and_times_of_the_transcript() {
    for (head, pattern) in [
        ("WEBVTT\n\n", "00:00:<.000 --> 00:00:>.000\n<v NAME>TEXT</v>\n\n"),
        ("WEBVTT - a meeting\n\n", "3f2a-9c1e/#-0\n00:<.000 --> 00:>.000 align:start line:0%\n<v.loud NAME>TEXT\n\n"),
        ("WEBVTT\n\n", "#\n00:00:<.000 --> 00:00:>.000\nNAME: TEXT\n\n"),
        (
            "WEBVTT\n\nSTYLE\n::cue { color: red }\n\n",
            "NOTE checked by\nthe office\n\n00:<.000 --> 00:>.000\nNAME: TEXT\n\n",
        ),
        ("", "#\n00:00:<,000 --> 00:00:>,000\n{\\an8}<font color=\"red\">NAME: <i>TEXT</i></font>\n\n"),
        ("", "#\n00:00:<,000 --> 00:00:>,000\n[NAME]: TEXT\n"),
        ("", "#\n\n00:00:<,000 --> 00:00:>,000\n\n>> NAME: TEXT\n\n\n"),
        ("", "0:00:<.000,0:00:>.000\nNAME: TEXT\n\n"),
        ("", "0:0:<.0 --> 0:0:>.0\nNAME\nTEXT\n"),
        ("", "[00:00:<] NAME: TEXT\n"),
    ] {
        let file = cues(head, pattern);
        assert_eq!(said(&file), expected(), "{pattern}");
        assert_eq!(times(&file), MEETING.map(|turn| Some(turn.1 * 1000)), "{pattern}");
    }
}

#[test]
fn rolling_lines_count_once() {
    let file = "WEBVTT\nKind: captions\nLanguage: en\n\n\
        00:00:00.000 --> 00:00:02.990 align:start position:0%\n \nso<00:00:00.300><c> today</c><00:00:00.600><c> we</c>\n\n\
        00:00:02.990 --> 00:00:03.000 align:start position:0%\nso today we\n \n\n\
        00:00:03.000 --> 00:00:05.990 align:start position:0%\nso today we\nplant<00:00:03.300><c> garlic</c>\n\n\
        00:00:05.990 --> 00:00:06.000 align:start position:0%\nplant garlic\n \n\n\
        00:00:06.000 --> 00:00:08.990 align:start position:0%\nplant garlic\n[Music] behind<00:00:06.300><c> the shed</c>\n";
    assert_eq!(said(file), ["so today we plant garlic behind the shed"]);
    let span = &file[document(file).sentences[0].source.clone()];
    assert!(span.starts_with("so<00") && span.ends_with("the shed"));
}

#[test]
fn what_is_said_twice_stays_twice() {
    let file = cues("", "#\n00:00:<,000 --> 00:00:>,000\nTEXT\n\n")
        + "11\n00:00:40,000 --> 00:00:41,000\nNo.\n\n12\n00:00:41,000 --> 00:00:42,000\nNo.\n";
    assert_eq!(said(&file)[5..], ["No.", "No."]);
}

#[test]
fn entities_are_decoded_and_sounds_left_out() {
    let file = "WEBVTT\n\n00:01.000 --> 00:03.000\n♪ (soft music) ♪\n\n00:03.000 --> 00:05.000\n\
        &gt;&gt; The caf&eacute; &amp; bar&nbsp;isn&#39;t shut, and 2 < 3.\n";
    assert_eq!(said(file), ["The café & bar isn't shut, and 2 < 3."]);
}

#[test]
fn dashes_and_arrows_change_the_turn_and_name_no_one() {
    let file = "1\n00:00:01,000 --> 00:00:03,000\n- Is it far\n- About a mile\n\n2\n00:00:03,000 --> 00:00:05,000\nfrom here. >> Good.\n";
    assert_eq!(said(file), ["Is it far", "About a mile from here.", "Good."]);
    assert_eq!(document(file).turns.len(), 3);
}
