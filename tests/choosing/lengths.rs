use nextsum::{Error, Length, Options, Summarizer};

use crate::{NEWS, PAPER, exactly, long_report, summarize, texts};

#[test]
fn the_model_ends_the_summary_by_choosing_end() {
    for text in [NEWS, PAPER] {
        let explanation = Summarizer::default().explain(text).unwrap();
        let (last, earlier) = explanation.steps.split_last().unwrap();
        assert_eq!(last.chosen, None);
        assert!(last.end > last.candidates[0].probability);
        assert!(earlier.iter().all(|step| step.chosen == Some(step.candidates[0].index)));
        assert_eq!(earlier.len(), explanation.summary.sentences.len());
        assert!(explanation.summary.text.len() * 3 < text.len());
    }
}

#[test]
fn short_is_about_half_and_long_about_double() {
    let text = long_report(300);
    let words = |length| summarize(&text, Options { length, ..Options::default() }).text.split(' ').count() as f32;
    let normal = words(Length::Normal);
    // Either may miss by half a sentence.
    assert!((words(Length::Short) - normal / 2.0).abs() <= 12.0);
    assert!((words(Length::Long) - normal * 2.0).abs() <= 12.0);
}

#[test]
fn a_long_document_gives_as_many_sentences_as_asked() {
    let text = long_report(1500);
    for count in [1, 40, 700] {
        assert_eq!(summarize(&text, exactly(count)).sentences.len(), count);
    }
    assert_eq!(summarize(&text, exactly(usize::MAX)).sentences.len(), 1500);
}

#[test]
fn a_ceiling_that_the_summary_just_meets_changes_nothing() {
    let free = summarize(NEWS, exactly(4));
    let (words, chars) = (free.text.split(' ').count(), free.text.encode_utf16().count());
    assert_eq!(texts(&summarize(NEWS, Options { max_words: Some(words), ..exactly(4) })), texts(&free));
    assert_eq!(texts(&summarize(NEWS, Options { max_chars: Some(chars), ..exactly(4) })), texts(&free));
    assert_ne!(texts(&summarize(NEWS, Options { max_chars: Some(chars - 1), ..exactly(4) })), texts(&free));
}

#[test]
fn a_sentence_is_cut_at_a_word_only_when_none_fits() {
    let text = "The ferry will stop running in winter, the harbour board said today.";
    let cut = |max_words, max_chars| summarize(text, Options { max_words, max_chars, ..Options::default() });
    assert!(!cut(Some(12), None).truncated);
    assert_eq!(cut(Some(7), None).text, "The ferry will stop running in winter…");
    assert_eq!(cut(None, Some(18)).text, "The ferry will…");
    assert_eq!(cut(None, Some(3)).text, "Th…");
    let spaced = text.replace(' ', " \t ");
    let explanation = Summarizer::new(Options { max_words: Some(2), ..Options::default() }).explain(&spaced).unwrap();
    let sentence = &explanation.summary.sentences[0];
    assert!(explanation.summary.truncated);
    assert_eq!(&spaced[sentence.start..sentence.end], "The \t ferry");
    assert_eq!(explanation.steps[0].chosen, Some(0));
}

#[test]
fn zero_is_refused_by_name() {
    assert_eq!(Summarizer::new(exactly(0)).summarize(NEWS), Err(Error::ZeroOption("sentences")));
}
