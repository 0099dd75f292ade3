use super::transcripts::{expected, written};
use super::{said, times};

#[test]
fn chat_programs_labels_give_speakers_but_no_place_in_a_recording() {
    for pattern in [
        "[12/03/2031, 10:#:11] NAME: TEXT\n",
        "3/12/31, 10:#\u{202F}PM - NAME: TEXT\n",
        "12.03.31, 10:# - NAME: TEXT\n",
        "[10:#, 12/03/2031] NAME: TEXT\n",
        "\u{200E}[3/12/31, 9:#:00 am] ~\u{202F}NAME: TEXT\n",
        "NAME  10:# AM\nTEXT\n\n",
        "NAME\n  10:# AM\nTEXT\n",
        "NAME [10:# AM]\nTEXT\n",
        "[10:# AM] NAME\nTEXT\n",
        "[14:30] NAME: TEXT\n",
        "NAME — Today at 10:# AM\nTEXT\n",
        "NAME, [12.03.2031 10:#]\nTEXT\n\n",
        "10:#:11 From NAME to Everyone:\n\tTEXT\n",
        "10:#:11\t From  NAME : TEXT\n",
    ] {
        assert_eq!(said(&written(pattern)), expected(), "{pattern}");
        assert_eq!(times(&written(pattern)), [None; 5], "{pattern}");
    }
}

#[test]
fn slack_loses_its_reactions_and_notices() {
    let log = "Ana Silva  10:32 AM\nthe deploy failed on the payment tests (edited)\n:eyes:\n2\n\n3 replies\n\
        Last reply 2 days agoView thread\n10:33\nanyone seen this before\nCy  10:34 AM\njoined #release.\n\
        Ben  10:35 AM\nyes, the test card expired\n:+1: 3 :tada: 1\nAna Silva  10:40 AM\nI think she has joined";
    assert_eq!(
        said(log),
        [
            "Ana Silva> the deploy failed on the payment tests",
            "Ana Silva> anyone seen this before",
            "Ben> yes, the test card expired",
            "Ana Silva> I think she has joined",
        ]
    );
}

#[test]
fn whatsapp_loses_its_notices_and_keeps_messages_of_several_lines() {
    let log = "12/03/2031, 10:30 - Messages and calls are end-to-end encrypted. Tap to learn more.\n\
        12/03/2031, 10:31 - Ana added Ben\n12/03/2031, 10:32 - Ana: Who brings what on Sunday\nTents: two at least\n\
        12/03/2031, 10:33 - +44 7700 900123: <Media omitted>\n12/03/2031, 10:34 - +44 7700 900123: I have the stove\n\
        12/03/2031, 10:35 - Ana: This message was deleted";
    assert_eq!(
        said(log),
        ["Ana> Who brings what on Sunday", "Ana> Tents: two at least", "+44 7700 900123> I have the stove"]
    );
}

#[test]
fn irc_loses_its_joins_and_quits() {
    let log = "[10:31] *** cy has joined #boats\n[10:32] <@ana> is the mirror down\n[10:32] * cy waves\n\
        [10:33] < ben_> ana: it moved last night\n[10:34] -!- cy [~cy@example.com] has quit [Ping timeout]\n[10:35] <ana> that explains it";
    assert_eq!(said(log), ["ana> is the mirror down", "ben_> ana: it moved last night", "ana> that explains it"]);
}

#[test]
fn zoom_loses_its_reactions() {
    let log = "10:32:11 From Ana to Everyone:\n\tCan we move the launch to May?\n10:32:40 From Ben to Everyone:\n\
        \tReacted to \"Can we move the...\" with 👍\n10:33:02 From Ben to Everyone:\n\tReplying to \"Can we move the...\"\n\t\n\tMay works for us.";
    assert_eq!(said(log), ["Ana> Can we move the launch to May?", "Ben> May works for us."]);
}
