use nextsum::{Options, Summarizer};

use crate::{NEWS, exactly, long_report, summarize};

const MAIL: &str = include_str!("../../www/samples/mail.txt");
const POST: &str = "I have been meaning to write this for a while. The weather has been awful, and the garden is a swamp. \
    Last month I replaced our gas boiler with a heat pump, and the heating bill fell by a third. \
    My neighbour has bought a puppy, which barks at the postman all morning. \
    The heat pump took two days to install, and needed three larger radiators. Thanks for reading!";

#[test]
fn a_post_is_summarized_by_its_point_and_not_by_its_opening() {
    let titled = |options| Options { title: Some("Replacing a gas boiler with a heat pump".into()), ..options };
    assert!(summarize(POST, titled(exactly(1))).text.contains("replaced our gas boiler"));
    let text = summarize(POST, titled(Options::default())).text;
    assert!(text.contains("replaced our gas boiler") && !text.contains("Thanks for reading"), "{text}");
}

#[test]
fn a_thread_is_summarized_by_its_question_and_its_outcome() {
    let text = summarize(MAIL, Options::default()).text;
    assert!(text.contains("cancelled our booking") && text.contains("move the conference to Aldous Hall"), "{text}");
}

#[test]
fn a_stamp_on_top_changes_nothing() {
    let (plain, stamped) =
        (summarize(NEWS, Options::default()), summarize(&format!("Draft\n\n{NEWS}"), Options::default()));
    assert_eq!((stamped.text, stamped.title), (plain.text, plain.title));
}

#[test]
fn a_book_gets_a_longer_summary_drawn_from_all_of_it() {
    let (article, book) = (long_report(50), long_report(6000));
    let [short, long] = [&article, &book].map(|text| summarize(text, Options::default()).sentences);
    assert!(long.len() > 5 * short.len(), "{} and {}", short.len(), long.len());
    for fifth in 0..5 {
        assert!(long.iter().any(|sentence| sentence.start * 5 / book.len() == fifth), "nothing from fifth {fifth}");
    }
}

#[test]
fn every_step_gives_its_reasons_weightiest_first() {
    let steps = Summarizer::default().explain(NEWS).unwrap().steps;
    for step in &steps {
        let weights: Vec<_> = step.reasons.iter().rev().map(|reason| reason.weight).collect();
        assert!(weights.is_sorted() && weights[0] > 0.0, "{:?}", step.reasons);
    }
    assert!(steps[0].reasons.iter().any(|reason| reason.name == "point"), "{:?}", steps[0].reasons);
    assert!(steps[steps.len() - 1].reasons.iter().any(|reason| reason.name == "length"));
}
