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

/// Thirty reviews of a mower, one a line. Five say that its handle broke, and the first is one of those.
fn reviews() -> Vec<&'static str> {
    include_str!("../samples/reviews.txt").lines().collect()
}

#[test]
fn reviews_give_the_consensus_with_dissent_in_proportion() {
    let summary = Summarizer::default().summarize_many(&reviews()).unwrap();
    let complains = |text: &str| text.contains("handle ");
    assert!((4..=8).contains(&summary.sentences.len()), "{}", summary.text);
    assert_eq!(texts(&summary).into_iter().filter(|text| complains(text)).count(), 1, "{}", summary.text);
    assert!(!complains(&summary.sentences[0].text), "{}", summary.text);
    assert!(summary.sentences.iter().all(|sentence| sentence.support.len() > 1), "{}", summary.text);
    assert!(!complains(&Summarizer::new(exactly(2)).summarize_many(&reviews()).unwrap().text));
}

#[test]
fn the_majority_leads_whichever_side_it_is_on() {
    let praise =
        ["The battery is great.", "A great battery, I think.", "This battery is great value.", "Great battery."];
    let blame =
        ["The battery is awful.", "An awful battery, I think.", "This battery is awful value.", "Awful battery."];
    for (most, other) in [(praise, blame), (blame, praise)] {
        let summary = Summarizer::new(exactly(1)).summarize_many(&[&other[..1], &most].concat()).unwrap();
        assert_eq!(summary.sentences[0].support, [1, 2, 3, 4], "{}", summary.text);
    }
}

#[test]
fn support_is_every_document_that_says_the_same_with_its_copies() {
    let denial = "Floodwater did not close the Ashby bridge to traffic on Friday night.";
    let documents = [REPORTS[0], PAPER, REPORTS[1], "", REPORTS[0], denial, REPORTS[2]];
    let summary = Summarizer::new(exactly(100)).summarize_many(&documents).unwrap();
    let support = |words: &str| {
        let mut sentences = summary.sentences.iter();
        sentences.find(|it| it.text.contains(words) && it.text != denial).unwrap().support.clone()
    };
    assert_eq!(support("Ashby bridge"), [0, 2, 4, 6]);
    assert_eq!(support("plum jam"), [0, 4]);
    assert_eq!(support("new treasurer"), [6]);
}

#[test]
fn consensus_is_given_as_a_reason() {
    let inputs: Vec<_> = reviews().into_iter().map(Into::into).collect();
    let steps = Summarizer::default().explain_inputs(&inputs).unwrap().steps;
    assert!(steps.iter().any(|step| step.reasons[0].name == "consensus"));
}
