//! What the shipped model chooses, through the public interface.

mod everyday;
mod lengths;
mod many;
mod model_file;
mod query;
mod reading;

use nextsum::{Options, Summarizer, Summary};

const NEWS: &str = include_str!("../../www/samples/news.txt");
const PAPER: &str = include_str!("../../www/samples/paper.txt");

fn summarize(text: &str, options: Options) -> Summary {
    Summarizer::new(options).summarize(text).unwrap()
}

fn exactly(sentences: usize) -> Options {
    Options { sentences: Some(sentences), ..Options::default() }
}

fn texts(summary: &Summary) -> Vec<&str> {
    summary.sentences.iter().map(|sentence| &sentence.text[..]).collect()
}

/// A long report in which no two sentences say the same.
fn long_report(sentences: usize) -> String {
    let mut rng = fastrand::Rng::with_seed(7);
    let words: Vec<_> = [NEWS, PAPER].iter().flat_map(|text| text.split(' ')).collect();
    let words: Vec<_> = words.into_iter().filter(|word| word.bytes().all(|byte| byte.is_ascii_lowercase())).collect();
    let sentence = |number: usize| {
        let middle: Vec<_> = (0..rng.usize(10..20)).map(|_| words[rng.usize(..words.len())]).collect();
        format!("Engineers said {} by spring.{}", middle.join(" "), if number % 4 == 3 { "\n\n" } else { " " })
    };
    (0..sentences).map(sentence).collect()
}
