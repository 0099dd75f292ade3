use super::*;
use crate::data::Example;
use crate::text;
use crate::text::Format;
use crate::train::content_model;

/// Three topics in a made-up language, which every document visits in this order.
const TOPICS: [[&str; 6]; 3] = [
    ["tórma", "vindel", "regnor", "Skýla", "frostim", "haglu"],
    ["brodan", "ostur", "mjolka", "smjor", "kakel", "supna"],
    ["skipa", "arnor", "seglim", "hofna", "batur", "netja"],
];
const SENTENCES_PER_TOPIC: usize = 5;

fn sentence(topic: usize, rng: &mut fastrand::Rng) -> String {
    let mut word = || TOPICS[topic][rng.usize(..6)];
    format!("Ta {} ok {} {} ta {} {}.", word(), word(), word(), word(), word())
}

/// Each summary is a sentence of the second topic.
fn examples(count: usize, seed: u64) -> Vec<Example> {
    let mut rng = fastrand::Rng::with_seed(seed);
    let example = |_| {
        let sentences: Vec<_> =
            (0..3 * SENTENCES_PER_TOPIC).map(|at| sentence(at / SENTENCES_PER_TOPIC, &mut rng)).collect();
        Example { text: sentences.join(" "), summary: sentences[SENTENCES_PER_TOPIC].clone(), ..Example::default() }
    };
    (0..count).map(example).collect()
}

fn tokens(text: &str) -> Tokens {
    Tokens::new(&text::read(text, Format::Text).unwrap())
}

#[test]
fn finds_planted_topics_their_order_names_and_importance() {
    let hmm = content_model::learn(&examples(60, 1), &Settings { topics: 3, ..Settings::default() });
    let found = hmm.topics(&tokens(&examples(1, 2)[0].text));
    let planted: Vec<u8> = found.iter().copied().step_by(SENTENCES_PER_TOPIC).collect();
    assert_eq!(found, planted.iter().flat_map(|&topic| [topic; SENTENCES_PER_TOPIC]).collect::<Vec<_>>());
    for (words, &topic) in TOPICS.iter().zip(&planted) {
        let names = &hmm.topic_words[usize::from(topic)];
        assert!(words.iter().all(|word| names[..6].iter().any(|name| name == word)), "{names:?}");
    }
    let probability = |from: Option<u8>, to: u8| hmm.log_transition(from, to).exp();
    assert!(probability(None, planted[0]) > 0.9);
    assert!((probability(Some(planted[0]), planted[1]) - 0.2).abs() < 0.02);
    assert!(probability(Some(planted[1]), planted[0]) < 0.01);
    assert!((hmm.log_prior(planted[2]).exp() - 1.0 / 3.0).abs() < 0.02);
    assert_eq!(planted.iter().map(|&topic| hmm.importance[usize::from(topic)]).collect::<Vec<_>>(), [0.0, 1.0, 0.0]);
    assert_eq!(hmm.summary_words, 8);
}

#[test]
fn word_order_alone_can_tell_topics_apart() {
    let document = tokens(&format!("{}{}", "Red fox saw old hen. ".repeat(9), "Hen old saw fox red. ".repeat(9)));
    let corpus = Corpus::new(&[&document], &Settings::default());
    let labels = vec![[[0; 9], [1; 9]].concat()];
    let hmm = estimate::Counts::new(&corpus, &labels, 2).model(&corpus, &Settings::default());
    let emissions = hmm.emissions(&document);
    assert!(emissions.log_probability(0, 0) > emissions.log_probability(0, 1) + 2.0);
    assert!(emissions.log_probability(17, 1) > emissions.log_probability(17, 0) + 2.0);
}

#[test]
fn the_probabilities_of_all_sentences_sum_to_one() {
    let document = tokens(&"Ab cd. Ab cd. Cd! Ab ab cd. Ab. ".repeat(20));
    let hmm = learn(&[&document], &Settings::fine(1, 0));
    assert!(hmm.index.pairs.rows() >= 2);
    let (mut sentences, mut total) = (vec![String::new()], 0.0);
    for _ in 0..=8 {
        let probability = |text: &String| hmm.emissions(&Tokens::of_text(text)).log_probability(0, 0).exp();
        total += sentences.iter().map(probability).sum::<f32>();
        sentences =
            sentences.iter().flat_map(|text| ["ab", "cd", "other"].map(|word| format!("{text} {word}"))).collect();
    }
    assert!((total - 1.0).abs() < 0.08, "{total}");
}

#[test]
fn a_long_sentence_scores_as_the_sum_of_its_words() {
    let hmm = content_model::learn(&examples(20, 1), &Settings { topics: 20, pairs: 0, ..Settings::default() });
    let score =
        |words: usize, topic| hmm.emissions(&Tokens::of_text(&"skipa ".repeat(words))).log_probability(0, topic);
    for topic in 0..20 {
        assert_eq!(score(5000, topic) - score(0, topic), 5000.0 * (score(1, topic) - score(0, topic)));
    }
}

#[test]
fn the_number_of_threads_changes_nothing() {
    let on_threads = |threads: usize| {
        let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap();
        postcard::to_allocvec(&pool.install(|| content_model::learn(&examples(40, 1), &Settings::default()))).unwrap()
    };
    assert_eq!(on_threads(1), on_threads(3));
}

#[test]
fn any_corpus_gives_a_sound_model() {
    for texts in [&[][..], &[""], &["?!"], &["One."], &["雨が降った。雨がやんだ。", ""]] {
        let example = |text: &&str| Example { text: text.to_string(), ..Example::default() };
        for topics in [1, 16, 32] {
            let settings = Settings { topics, ..Settings::default() };
            let hmm = content_model::learn(&texts.iter().map(example).collect::<Vec<_>>(), &settings);
            assert_eq!(hmm.check(), Ok(()));
            assert!(hmm.topics(&tokens("One more. And the last.")).iter().all(|&topic| usize::from(topic) < topics));
        }
    }
}
