use nextsum::Options;

use crate::{NEWS, PAPER, exactly, summarize, texts};

#[test]
fn a_sentence_comes_with_the_one_it_leans_on() {
    let text = "Marta Quill runs the lock at Fenner. She has asked the canal trust for two new gates before winter. \
        Boats queue for hours on summer weekends. However, the trust says the gates must wait until next year. \
        Repairs last took place in 1987. One of these cost the trust a third of its budget for the canal. \
        Anglers would like the towpath widened. A public meeting is planned for March.";
    for count in 1..=8 {
        let summary = summarize(text, exactly(count));
        let has = |index| summary.sentences.iter().any(|sentence| sentence.index == index);
        assert_eq!(summary.sentences.len(), count);
        assert!([1, 3, 5].into_iter().all(|leaning| !has(leaning) || has(leaning - 1)), "{}", summary.text);
    }
}

#[test]
fn a_clause_of_a_law_comes_with_its_lead_in() {
    let law = include_str!("../samples/bylaw.txt");
    let mut clauses = 0;
    for count in 1..=10 {
        let text = summarize(law, exactly(count)).text;
        if text.contains("estimates the cost") || text.contains("identifies any structure") {
            assert!(text.contains("shall send the council a written report that"), "{text}");
            clauses += 1;
        }
        assert_eq!(text.contains("and (3)"), text.contains("identifies any structure"), "{text}");
    }
    assert!(clauses > 0);
}

#[test]
fn nothing_is_said_twice() {
    let again =
        "On Tuesday the coastal town of Saltmere voted to abandon its crumbling sea wall and move 140 homes inland.";
    let summary = summarize(&format!("{NEWS}\n\n{again}\n\n{NEWS}"), exactly(12));
    assert_eq!(summary.text.matches("abandon its crumbling sea wall").count(), 1);
    let story = NEWS.split_once("\n\n").unwrap().1;
    let everything = summarize(&format!("{story}\n\n{story}"), exactly(500));
    assert_eq!(texts(&everything).len(), summarize(story, exactly(500)).sentences.len());
}

#[test]
fn headings_stay_out_and_lead_ins_wait_for_the_prose() {
    let text = format!("{PAPER}\n\nThe flats that we studied were chosen as follows:");
    let summary = summarize(&text, exactly(12));
    assert!(texts(&summary).iter().all(|text| text.ends_with('.')), "{}", summary.text);
    let everything = summarize(&text, exactly(500));
    assert!(everything.sentences.len() > 20 && everything.text.ends_with("as follows:"));
    assert!(texts(&everything).iter().all(|text| text.ends_with(['.', ':'])), "{}", everything.text);
}

#[test]
fn notes_that_are_mostly_fragments_are_summarized_from_them() {
    let text = "We met today.\n\n- new kiln delivered on Monday, not yet wired\n- glaze tests delayed by two weeks\n\
        - spring fair stall booked for the pottery\n- clay supplier raising prices in April";
    assert_eq!(summarize(text, exactly(3)).sentences.len(), 3);
}

#[test]
fn a_notice_above_an_article_is_left_out() {
    for notice in [
        "We use cookies to improve your experience. By continuing to browse this site you agree to our use of cookies.",
        "Subscribe today for unlimited access. Get your first month for just $1 and cancel at any time.",
    ] {
        let summary = summarize(&format!("{notice}\n\n{NEWS}"), Options::default());
        assert!(summary.sentences.iter().all(|sentence| sentence.start > notice.len()), "{}", summary.text);
    }
}

#[test]
fn the_news_is_summarized_by_its_main_event() {
    assert!(summarize(NEWS, Options::default()).text.contains("abandon its crumbling sea wall"));
}

#[test]
fn a_sign_or_a_negation_makes_a_different_sentence() {
    for text in ["The balance is +5 dollars. The balance is -5 dollars.", "The fee is $50. The fee is €50."] {
        assert_eq!(summarize(text, exactly(2)).text, text);
    }
    let text = "The drug reduced blood pressure in men. The drug did not reduce blood pressure in women. \
        Volunteers were paid for their travel.";
    let summary = summarize(text, Options { query: Some("blood pressure".into()), ..exactly(2) });
    assert!(text.starts_with(&summary.text), "{}", summary.text);
}

#[test]
fn a_caption_that_points_at_its_picture_is_left_out() {
    let caption = "Saltmere mayor Ines Calloway (left) looks over the crumbling sea wall on Tuesday.";
    assert!(!summarize(&format!("{NEWS}\n\n{caption}"), exactly(500)).text.contains("(left)"));
}
