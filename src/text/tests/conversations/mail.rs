use super::{said, said_in};
use crate::text::tests::document;
use crate::text::{Format, read};

const QUESTION: &str = "Could the van be ready by Friday, since I need it for a delivery to the coast?";
const ANSWER: &str = "The van is fixed and you can collect it after three.";

/// The speakers of the turns, from the earliest.
fn in_order(input: &str) -> Vec<String> {
    let mut turns = document(input).turns;
    turns.sort_by_key(|turn| turn.order);
    turns.into_iter().map(|turn| turn.speaker.unwrap_or_default()).collect()
}

const QUOTING: [&str; 19] = [
    "On Mon, Mar 3, 2031 at 9:12 AM Pat Lee <pat@example.com> wrote:\n\n> ",
    "On Mon, Mar 3, 2031 at 9:12\u{202F}AM Pat Lee <\npat@example.com> wrote:\n\n> ",
    "On Mon, Mar 3, 2031 at 9:12 AM Pat Lee <pat@example.com> wrote:\n",
    "> On 3 Mar 2031, at 09:12, Pat Lee <pat@example.com> wrote:\n>\n> ",
    "On 03/03/2031 09:12, Pat Lee wrote:\n> ",
    "On Mon, 3 Mar 2031, Pat Lee wrote:\n\n> ",
    "On March 3, 2031 9:12:01 AM PST, Pat Lee via Vans <vans@example.com> wrote:\n>",
    "Pat Lee <pat at example.com> writes:\n\n> ",
    "Pat Lee wrote:\n> ",
    "On 3 March 2031 at 09:12, Pat Lee wrote:\n| Hello,\n|\n| ",
    "Am 03.03.31 um 09:12 schrieb Pat Lee:\n> ",
    "Le lun. 3 mars 2031 à 09:12, Pat Lee <pat@example.com> a écrit :\n> ",
    "пн, 3 мар. 2031 г. в 09:12, Pat Lee <pat@example.com>:\n> ",
    "2031-03-03 9:12 GMT+01:00 Pat Lee <pat@example.com>:\n> ",
    "Pat Lee <pat@example.com> schrieb am Mo., 3. März 2031, 09:12:\n> ",
    "-----Original Message-----\nFrom: Pat Lee [mailto:pat@example.com]\nSent: Monday, March 3, 2031 9:12 AM\nTo: Sam\nSubject: Van\n\n",
    "-----Ursprüngliche Nachricht-----\nVon: Pat Lee <pat@example.com>\nGesendet: Montag, 3. März 2031 09:12\nAn: Sam\nBetreff: Van\n",
    "________________________________\n*From:* Pat Lee <pat@example.com>\n*Sent:* 03 March 2031 09:12\n*Subject:* Van\n\n",
    "From: \"Pat Lee\" <pat@example.com>\nDate: Monday, 3 March 2031 at 09:12\nTo: Sam\nSubject: Van\n\n",
];

fn reply(answer: &str, quoting: &str) -> String {
    format!(
        "From: Sam Ortega <sam@example.com>\nSubject: RE: [vans] Fwd: Van\n\nHi Pat,\n\n{answer}\n\nSam\n\n{quoting}{QUESTION}\n"
    )
}

#[test]
fn a_message_that_is_only_quoted_is_an_earlier_turn() {
    for quoting in QUOTING {
        let mail = reply("Yes, it will be.", quoting);
        assert_eq!(said(&mail), ["Sam Ortega> Yes, it will be.".into(), format!("Pat Lee> {QUESTION}")], "{quoting}");
        assert_eq!(in_order(&mail), ["Pat Lee", "Sam Ortega"], "{quoting}");
        assert_eq!(document(&mail).title.as_deref(), Some("Van"));
    }
}

#[test]
fn a_message_that_is_also_there_itself_counts_once_where_it_was_written() {
    for quoting in QUOTING {
        let thread =
            format!("From: pat at example.com (Pat Lee)\nSubject: Van\n\n{QUESTION}\n\n{}", reply(ANSWER, quoting));
        assert_eq!(said(&thread), [format!("Pat Lee> {QUESTION}"), format!("Sam Ortega> {ANSWER}")], "{quoting}");
        assert_eq!(in_order(&thread), ["Pat Lee", "Sam Ortega"], "{quoting}");
    }
}

#[test]
fn answers_between_quotations_belong_to_the_reply() {
    let thread = "From pat@example.com Mon Mar  3 09:12:00 2031\nReceived: from a.example.com\n\tby b.example.com\nFrom: Pat <pat@example.com>\n\
        Message-ID: <1@example.com>\nSubject: Van\n\nThe brakes grind whenever I stop on a hill, and the noise is getting worse. Is it safe to drive?\n\n\
        From sam@example.com Mon Mar  3 10:00:00 2031\nFrom: Sam <sam@example.com>\nSubject: Re: Van\n\nPat wrote:\n\
        > The brakes grind whenever I stop on a hill, and the noise is getting\nworse.\n>\n\nThe pads are worn out.\n\n> Is it safe to drive?\n\nPlease leave it at home.\n\
        _______________________________________________\nVans mailing list\nhttps://example.com/listinfo/vans\n";
    assert_eq!(
        said(thread)[1..],
        ["Pat> Is it safe to drive?", "Sam> The pads are worn out.", "Sam> Please leave it at home."]
    );
    assert_eq!(in_order(thread), ["Pat", "Sam"]);
}

#[test]
fn a_thread_copied_from_a_web_page_has_its_senders() {
    let thread = format!(
        "Van\nInbox\n\nPat Lee <pat@example.com>\nMon, Mar 3, 9:12 AM (2 days ago)\nto me, Ben\n\n{QUESTION}\n\nPat\n\n\
        Sam Ortega\nAttachments\n10:40 AM (1 hour ago)\nto Pat\n\n{ANSWER}\n"
    );
    assert_eq!(said(&thread), [format!("Pat Lee> {QUESTION}"), format!("Sam Ortega> {ANSWER}")]);
    assert_eq!(in_order(&thread), ["Pat Lee", "Sam Ortega"]);
}

#[test]
fn dates_show_a_thread_that_stands_newest_first() {
    let message =
        |name: &str, date: &str, text: &str| format!("From: {name}\nDate: {date}\nSubject: Van\n\n{text}\n\n");
    let (question, answer) =
        (message("Pat", "28 Feb 2031 11:00", QUESTION), message("Sam", "Mar 1, 2031 9:00 AM", ANSWER));
    assert_eq!(in_order(&format!("{answer}{question}")), ["Pat", "Sam"]);
    assert_eq!(in_order(&format!("{question}{answer}")), ["Pat", "Sam"]);
}

#[test]
fn one_full_reply_is_summarized_by_itself() {
    for quoting in QUOTING {
        assert_eq!(said(&reply(ANSWER, quoting)), [format!("Sam Ortega> {ANSWER}")], "{quoting}");
        let bare = format!("{ANSWER}\n\n{quoting}{QUESTION}");
        assert_eq!(said(&bare), [ANSWER], "{quoting}");
        assert_eq!(in_order(&bare), ["Pat Lee", ""], "{quoting}");
    }
}

#[test]
fn a_forwarded_message_is_offered() {
    let header = "From: Dana <dana@example.com>\nDate: Mon, 3 Mar 2031 at 09:12\nSubject: News\n\n";
    for banner in
        ["-----Original Message-----\n", "---------- Forwarded message ---------\n", "Begin forwarded message:\n\n"]
    {
        for mark in ["", "> "] {
            let mail = format!(
                "FYI\n\n{banner}{header}{mark}The harbour wall was breached.\n{mark}\n{mark}Repairs will take a year."
            );
            assert_eq!(said(&mail), ["FYI", "Dana> The harbour wall was breached.", "Dana> Repairs will take a year."]);
        }
    }
}

#[test]
fn a_long_note_does_not_hide_what_it_passes_on() {
    let note = "I thought that you would all want to see this today.";
    let header = "From: Dana\nSent: 3 March 2031 09:12\nSubject: Van\n\n";
    let long: String =
        (1..9).map(|day| format!("On day {day} of the storm the wall lost {day} more stones. ")).collect();
    assert_eq!(said(&format!("{note}\n\n{header}{long}")).len(), 9);
    assert_eq!(said(&format!("{note}\n\nBegin forwarded message:\n\n{header}{ANSWER}")).len(), 2);
    assert_eq!(said(&format!("From: Sam\nSubject: FW: Van\n\n{note}\n\n{header}{ANSWER}")).len(), 2);
}

#[test]
fn signatures_and_disclaimers_are_not_offered() {
    let legal = "This e-mail is confidential and intended solely for the addressee. If you have it in error, notify the sender and delete it.";
    for ending in [
        "Regards\n\n\nSam Ortega\nSite Manager\n\nExample Ltd, 9 Mill Lane\n\nOpinions here belong to the writer and not to the firm.",
        &format!("Thanks, Sam\n\n{legal}"),
        legal,
        "-- \nSam Ortega\nDrive well and live for ever.",
        "Mit freundlichen Grüßen\nSam Ortega\nWerkstatt Nord\n\nDiese Nachricht ist vertraulich und nur für den Empfänger bestimmt.",
        "Sent from my phone",
        "Thanks!",
    ] {
        assert_eq!(said(&format!("Hi Pat,\n\n{ANSWER}\n\n{ending}\n")), [ANSWER], "{ending}");
    }
}

#[test]
fn what_the_writer_adds_below_the_signature_is_offered() {
    for added in ["PS: The bill comes to ninety pounds.", "I forgot to say that the bill comes to ninety pounds."] {
        assert_eq!(
            said(&format!("Hi Pat,\n\n{ANSWER}\n\nBest,\nSam Ortega\nSite Manager\n\n{added}")),
            [ANSWER, added]
        );
    }
    assert_eq!(said(&format!("Hi Pat,\n\nThanks!\n\n{ANSWER}")), ["Thanks!", ANSWER]);
}

#[test]
fn a_message_without_a_final_stop_is_still_the_message() {
    let news = "The release is delayed until Monday because the payment tests are failing";
    assert_eq!(said(&format!("Hi team\n\n{news}\n\nThanks!\n")), [news]);
    assert_eq!(said(&format!("Hello all,\n{news}\nCheers\nSam")), [news]);
}

#[test]
fn posts_have_their_authors_in_plain_text_and_markdown() {
    for label in [
        "NAME wrote:",
        "**NAME** commented on Mar 3, 2031",
        "NAME commented 2 days ago",
        "@cy cy added the bug label on Mar 2\n@NAME\nNAME commented on Mar 3 • edited\nContributor",
        "### @NAME commented yesterday",
        "NAME added a comment - 03/Mar/31 9:12 AM",
        "NAME • 3 hours ago",
    ] {
        let post = |name: &str, text: &str| format!("{}\n\n{text}\n\n", label.replace("NAME", name));
        let thread = format!(
            "# Van\n\n{}{}{}",
            post("pat-7", QUESTION),
            post("Sam", &format!("> {QUESTION}\n\n{ANSWER}")),
            post("pat-7", "That was quick.")
        );
        for format in [Format::Text, Format::Markdown] {
            let expected = [format!("pat-7> {QUESTION}"), format!("Sam> {ANSWER}"), "pat-7> That was quick.".into()];
            assert_eq!(said_in(&read(&thread, format).unwrap()), expected, "{label} {format:?}");
        }
    }
}
