use super::{said, said_in, times};
use crate::text::tests::document;
use crate::text::{Format, read};

/// Each turn's speaker, second and words.
pub const MEETING: [(&str, u32, &str); 5] = [
    ("Ana Silva", 2, "The night ferry lost a third of its passengers last year."),
    ("Ben Okafor", 8, "Could we keep two crossings for the people who work late?"),
    ("Ana Silva", 14, "We can if the older vessel is sold before the winter."),
    ("Chloé", 20, "I will ask the yard in Oban what they would pay for it."),
    ("Ben Okafor", 26, "Then we decide on the timetable at the meeting in March."),
];

pub fn expected() -> Vec<String> {
    MEETING.iter().map(|(name, _, text)| format!("{name}> {text}")).collect()
}

/// The meeting with each turn written by `pattern`, in which `#` stands for the second.
pub fn written(pattern: &str) -> String {
    let turn = |(name, second, text): &(&str, u32, &str)| {
        pattern.replace('#', &format!("{second:02}")).replace("NAME", name).replace("TEXT", text)
    };
    MEETING.iter().map(turn).collect()
}

#[test]
fn the_demo_transcript_gives_each_sentence_to_its_speaker() {
    let input = include_str!("../../../../www/samples/transcript.txt");
    let document = document(input);
    assert!(document.sentences.len() > input.lines().count());
    for (index, sentence) in document.sentences.iter().enumerate() {
        let line = input[..sentence.source.end].lines().last().unwrap();
        let (stamp, rest) = line[1..].split_once("] ").unwrap();
        let (name, words) = rest.split_once(": ").unwrap();
        let seconds = stamp.split(':').fold(0, |sum, field| sum * 60 + field.parse::<u32>().unwrap());
        assert_eq!(document.turn(index).unwrap().speaker.as_deref(), Some(name));
        assert_eq!(sentence.time, Some(seconds * 1000));
        assert!(words.ends_with(document.sentence(index)));
    }
}

#[test]
fn timed_labels_give_speakers_and_times() {
    for pattern in [
        "[00:00:#] NAME: TEXT\n",
        "00:# NAME: TEXT\n\n",
        "(0:#) - NAME: TEXT\n",
        "NAME (00:#): TEXT\n\n",
        "NAME [00:00:#] TEXT\n",
        "**NAME** (0:#) - TEXT\n\n",
        "NAME  0:#\nTEXT\n\n",
        "NAME\n0:#\nTEXT\n",
        "00:00:# NAME\nTEXT\n",
        "00:#\nNAME: TEXT\n\n",
        "[NAME] 00:00:#\nTEXT\n\n",
        "[00:#.000 --> 00:#.900]  NAME: TEXT\n",
        "00:00:#\tNAME:\tTEXT\n",
    ] {
        assert_eq!(said(&written(pattern)), expected(), "{pattern}");
        assert_eq!(times(&written(pattern)), MEETING.map(|turn| Some(turn.1 * 1000)), "{pattern}");
    }
}

#[test]
fn untimed_labels_give_speakers() {
    for pattern in [
        "NAME: TEXT\n",
        "NAME (Harbour Board): TEXT\n\n",
        "**NAME:** TEXT\n\n",
        "- NAME: TEXT\n",
        "NAME - TEXT\n\n",
        "NAME:\nTEXT\n\n",
        "NAME\n\nTEXT\n\n",
    ] {
        assert_eq!(said(&written(pattern)), expected(), "{pattern}");
        assert_eq!(times(&written(pattern)), [None; 5]);
    }
}

#[test]
fn invisible_characters_and_wide_spaces_make_no_new_speaker() {
    let meeting = written("NAME: TEXT\n").replacen("Ana Silva", "A\u{AD}na\u{A0} Sil\u{200B}va", 1);
    assert_eq!(said(&meeting), expected());
}

#[test]
fn markup_has_speakers_too() {
    for (format, pattern) in [
        (Format::Markdown, "**NAME**: TEXT\n\n"),
        (Format::Markdown, "NAME: TEXT\n"),
        (Format::Markdown, "**NAME** [0:#](https://example.com/?t=#): TEXT\n\n"),
        (Format::Markdown, "**NAME**\n* TEXT\n\n"),
        (Format::Html, "<p><b>NAME:</b> TEXT</p>"),
    ] {
        assert_eq!(said_in(&read(&written(pattern), format).unwrap()), expected(), "{pattern}");
    }
}

#[test]
fn a_turn_runs_on_over_lines_and_paragraphs_up_to_the_minuted_decision() {
    let minutes = "ANA: I have read the survey, and most of those who answered it want the\nlate crossing kept.\n\n\
        Note: the sample was small.\n\nBEN: Do we know the cost?\n\nAna: We do.\n\nBEN: Good.\n\nDecision: The late crossing stays.";
    assert_eq!(
        said(minutes),
        [
            "ANA> I have read the survey, and most of those who answered it want the late crossing kept.",
            "ANA> Note: the sample was small.",
            "BEN> Do we know the cost?",
            "ANA> We do.",
            "BEN> Good.",
            "Decision: The late crossing stays.",
        ]
    );
}

#[test]
fn short_minutes_in_which_no_one_speaks_twice_have_speakers() {
    let minutes = "## Sync\n\nAna: We are behind.\nBen: The schema is the cause.\nCy: I can take that.\n\n## Conclusion\n\n- Cy takes the schema";
    for format in [Format::Text, Format::Markdown] {
        let expected =
            ["Ana> We are behind.", "Ben> The schema is the cause.", "Cy> I can take that.", "Cy takes the schema"];
        assert_eq!(said_in(&read(minutes, format).unwrap()), expected);
    }
}

#[test]
fn a_story_keeps_its_narration_from_those_it_quotes() {
    let story =
        "Me: Is it plugged in?\n\nCaller: I think so.\n\nIt was not plugged in.\n\nMe: Try now.\n\nCaller: Oh, thanks.";
    assert_eq!(said(story)[1..3], ["Caller> I think so.", "It was not plugged in."]);
}

#[test]
fn captions_copied_from_a_player_are_joined_and_timed() {
    let copied = "0:00\nToday we build a shelf from\n0:03\nOne plank of oak. It takes\n0:06\nan hour.\n0:08\nOkay\n0:09\nlet us start.";
    assert_eq!(
        said(copied),
        ["Today we build a shelf from One plank of oak.", "It takes an hour.", "Okay let us start."]
    );
    assert_eq!(times(copied), [Some(0), Some(3000), Some(8000)]);
}

#[test]
fn text_that_is_no_conversation_has_no_speakers() {
    for text in [
        "The pump must be primed.\n\nNote: Wear gloves.\n\nOpen the valve.\n\nNote: It is stiff.\n\nWarning: We saw it leak.",
        "Berth: A place where a ship ties up.\nDraught: The depth of a hull.\nKeel: The spine of a ship.\nTide: The rise of the sea.",
        "Prep: 10 minutes\nCook: 1 hour\n\nDough: Mix the flour and water.\n\nFilling: Fry the leeks.\n\nStep 1: Roll it.\n\nStep 2: Bake it.",
        "A key may be quoted.\n\nExample: \"a\" = 1\n\nA key may be bare.\n\nExample: a = 1\n\nRationale: We want both.",
        "The ferry will stop in May.\n\nAna Silva said: \"We are sorry.\"\n\nBen Okafor said: \"I am not surprised.\"\n\nAna Silva added: \"So it goes.\"",
        "Ship: The Heron of Oban.\nBuilt: In 1961 at Leith.\nFate: Sold for scrap.\n\nShip: The Tern of Mull.\nBuilt: In 1974 at Troon.\nFate: Still in service.",
        "09:00 Welcome\n09:30 Keynote: The future of ferries\n10:30 Coffee\n11:00 Panel: Night crossings\n12:30 Lunch",
        "2031-03-02 10:00:01 INFO: server started\n2031-03-02 10:00:02 ERROR: disk full\n2031-03-02 10:00:03 INFO: server stopped",
        "The essay is about plain words, and has aged well.\n\nOrwell wrote:\n\n> Be brief.\n\nFew listened.\n\nWoolf wrote:\n\n> Be long.",
        "The vote was close.\n\nAt 10:30 the minister wrote:\n\n> We won.\n\nUpdated 3 hours ago\n\nIt was not.\n\nUpdated 2 hours ago\n\nIt was.",
        "Speed: We made it twice as fast.\nSize: We cut it by half.\nSafety: We check every input.",
        "From: London\nTo: Paris\nDate: 3 May\n\nThe train leaves at nine and has a dining car.",
    ] {
        for format in [Format::Text, Format::Markdown] {
            assert_eq!(read(text, format).unwrap().turns, [], "{text}");
        }
    }
}
