use nextsum::{Options, Summarizer};

use crate::{NEWS, PAPER, exactly, summarize, texts};

const REPORTS: [&str; 3] = [
    "The village fete raised a record sum for the school roof. Judges praised the marrows and the plum jam. \
     Floodwater closed the Ashby bridge to all traffic on Friday night. A brass band played until dusk.",
    "A new bakery opens on Mill Street next week. The owner trained in Lyon for six years. \
     The Ashby bridge was closed to traffic by floodwater late on Friday. Parking will be free in December.",
    "The cricket club is looking for a new treasurer. Subscriptions will stay at thirty pounds. \
     On Friday night floodwater forced the Ashby bridge to close to traffic. Nets begin again in March.",
];

#[test]
fn what_all_report_is_said_and_said_once() {
    assert!(Summarizer::new(exactly(1)).summarize_many(&REPORTS).unwrap().text.contains("Ashby bridge"));
    for options in [Options::default(), exactly(6)] {
        let summary = Summarizer::new(options).summarize_many(&REPORTS).unwrap();
        assert_eq!(summary.text.matches("Ashby bridge").count(), 1, "{}", summary.text);
    }
}

#[test]
fn sentences_point_into_their_own_documents() {
    let documents = ["", NEWS, NEWS, PAPER];
    let summary = Summarizer::new(exactly(8)).summarize_many(&documents).unwrap();
    assert!([1, 3].iter().all(|&document| summary.sentences.iter().any(|sentence| sentence.document == document)));
    for sentence in &summary.sentences {
        assert_eq!(&documents[sentence.document][sentence.start..sentence.end], sentence.text);
        let alone = Summarizer::default().explain(documents[sentence.document]).unwrap();
        assert_eq!(alone.sentences[sentence.index].text, sentence.text);
    }
}

#[test]
fn one_document_or_copies_of_it_give_its_own_summary() {
    for documents in [&[NEWS][..], &[NEWS, " ", NEWS]] {
        let summary = Summarizer::default().summarize_many(documents).unwrap();
        assert_eq!(texts(&summary), texts(&summarize(NEWS, Options::default())));
    }
    assert!(Summarizer::default().summarize_many(&[]).unwrap().sentences.is_empty());
}
