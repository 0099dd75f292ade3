//! Seeded threads and jumbles.

use super::said;
use crate::text::tests::document;
use crate::text::{Format, read};

struct Random(u64);

impl Random {
    fn below(&mut self, bound: usize) -> usize {
        self.0 = self.0.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1_442_695_040_888_963_407);
        (self.0 >> 33) as usize % bound
    }

    fn pick<'a>(&mut self, choices: &[&'a str]) -> &'a str {
        choices[self.below(choices.len())]
    }

    fn sentence(&mut self) -> String {
        let words: Vec<_> =
            "boat rope tide keel mast wind sail deck crew port hull oars buoy pier reef gull".split(' ').collect();
        (0..12 + self.below(20)).fold("The".to_owned(), |text, _| text + " " + self.pick(&words)) + "."
    }
}

#[test]
fn however_a_thread_quotes_itself_each_message_stands_once() {
    for seed in 0..100 {
        let mut random = Random(seed);
        let (mut archive, mut last, mut history, mut expected) =
            (String::new(), String::new(), String::new(), Vec::new());
        for minute in 10..13 + random.below(6) {
            let (name, text) = (random.pick(&["Ana Silva", "Ben", "Chloé Roy"]), random.sentence());
            let wrapped = match text.match_indices(' ').find(|(at, _)| *at > 58 + random.below(8)) {
                Some((at, _)) => format!("{}\n{}", &text[..at], &text[at + 1..]),
                None => text.clone(),
            };
            let body = format!("{wrapped}\n\n{history}");
            last = format!("From: {name} <a@example.com>\nDate: 3 Mar 2031 09:{minute}\nSubject: Boats\n\n{body}\n");
            archive += &last;
            history = match random.below(2) {
                0 => format!("-----Original Message-----\nFrom: {name}\nSent: 3 March 2031 09:{minute}\n\n{body}"),
                _ => body.lines().fold(format!("On 3 Mar 2031 at 09:{minute}, {name} wrote:\n"), |all, line| {
                    format!("{all}> {line}\n")
                }),
            };
            expected.push(format!("{name}> {text}"));
        }
        assert_eq!(said(&archive), expected, "{archive}");
        expected.reverse();
        assert_eq!(said(&last), expected, "{last}");
        assert!(document(&last).turns.iter().rev().map(|turn| turn.order as usize).eq(0..expected.len()));
    }
}

#[test]
fn any_jumble_of_labels_keeps_its_offsets_and_turns_sound() {
    let pieces: Vec<_> = "\n|\n|\n|\n\n|\n\n|\r\n| |> |>>|- |--|Ana: |Ben: |Zoë|李：|<ana> |<v Zoë>|</v>|&amp;|&#x1F600;|&|[|]|(|)|:|*|♪|\
        [00:01] |0:04|999:99:99|10:32 AM|3/12/31, |00:01.000 --> 00:02.000\n|From: |From |Sent: |Date: 9999 Mar 999:99|Subject: |a@b.c|<|\
        On 3 Mar at 9:12, |ana wrote:| wrote:| 2 days ago|Hi,|Thanks,|```|# |We sail at dawn.|is it far?|é|\u{202F}|\u{200E}|\t"
        .split('|')
        .collect();
    for seed in 0..6000 {
        let mut random = Random(seed);
        let start = random.pick(&[
            "",
            "WEBVTT\n\n00:00.000 --> 00:01.000\n",
            "From: Ana\nSubject: A\n\n",
            "Ana: We go.\nBen: I stay.\nAna: Why?\n",
        ]);
        let input = (0..random.below(50)).fold(start.to_owned(), |text, _| text + random.pick(&pieces));
        for format in [Format::Text, Format::Markdown] {
            let document = read(&input, format).unwrap();
            let mut last_end = 0;
            for (index, sentence) in document.sentences.iter().enumerate() {
                assert!(input.get(sentence.source.clone()).is_some_and(|span| !span.is_empty()), "{input:?}");
                assert!(format != Format::Text || last_end <= sentence.source.start, "{input:?}");
                assert_eq!(document.sentence(index), document.sentence(index).trim(), "{input:?}");
                assert!(sentence.turn.is_none_or(|turn| (turn as usize) < document.turns.len()));
                last_end = sentence.source.end;
            }
            let mut orders: Vec<_> = document.turns.iter().map(|turn| turn.order as usize).collect();
            orders.sort();
            assert!(orders.into_iter().eq(0..document.turns.len()), "{input:?}");
        }
    }
}
