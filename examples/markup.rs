//! Measures how often a document gives the same summary as plain text, as Markdown and as an HTML page. It takes 200
//! documents evenly from JSON Lines files of `{text}`, whose paragraphs are parted by blank lines.
//!
//! ```sh
//! cargo run --release --example markup -- */dev.jsonl
//! ```

use nextsum::{Format, Options, Summarizer};
use std::error::Error;

const DOCUMENTS: usize = 200;

/// How to write a document in one format.
struct Form {
    format: Format,
    escape: fn(char) -> Option<String>,
    /// Each is what goes before and after: a word now and then, a paragraph, and the whole.
    inline: [(&'static str, &'static str); 3],
    paragraph: (&'static str, &'static str),
    page: (&'static str, &'static str),
    /// What follows every fifth paragraph.
    interruption: &'static str,
}

const FORMS: [Form; 2] = [
    Form {
        format: Format::Markdown,
        escape: |c| c.is_ascii_punctuation().then(|| format!("\\{c}")),
        inline: [("**", "**"), ("`", "`"), ("[", "](https://example.com/page)")],
        paragraph: ("", "\n\n"),
        page: ("---\ntitle: A document\n---\n\n", "[^1]: A note at the foot of it.\n"),
        interruption: "![A picture of it.](picture.png)\n\n```js\nconsole.log('This is code.');\n```\n\n",
    },
    Form {
        format: Format::Html,
        escape: |c| (!c.is_ascii() || "<>&\"".contains(c)).then(|| format!("&#{};", u32::from(c))),
        inline: [("<b>", "</b>"), ("<code>", "</code>"), ("<a href=\"/page\">", "</a>")],
        paragraph: ("<p>", "</p>\n"),
        page: (
            "<!doctype html><title>A document</title><nav><a href=\"/\">Home</a></nav><div>",
            "</div><footer><p>We use cookies to count the people who visit this site.</p></footer>",
        ),
        interruption: "<figure><img><figcaption>A picture of it.</figcaption></figure><script>track('<p>')</script>",
    },
];

impl Form {
    fn write(&self, text: &str) -> String {
        let mut written = self.page.0.to_string();
        for (number, paragraph) in text.split("\n\n").enumerate() {
            written += self.paragraph.0;
            for (place, word) in paragraph.split_whitespace().enumerate() {
                let is_marked = place % 11 == 5 && word.bytes().all(|byte| byte.is_ascii_alphabetic());
                let (before, after) = if is_marked { self.inline[(number + place) % 3] } else { ("", "") };
                let word: String = word.chars().map(|c| (self.escape)(c).unwrap_or(c.into())).collect();
                written.extend([if place == 0 { "" } else { " " }, before, &word, after]);
            }
            written.extend([self.paragraph.1, if number % 5 == 4 { self.interruption } else { "" }]);
        }
        written + self.page.1
    }
}

/// The texts of the summary's sentences, and of all sentences.
fn read(input: &str, format: Format) -> Result<[Vec<String>; 2], nextsum::Error> {
    // Plain text has no place for the title that the other forms carry.
    let found =
        Summarizer::new(Options { format, title: Some("A document".into()), ..Default::default() }).explain(input)?;
    Ok([found.summary.sentences, found.sentences].map(|list| list.into_iter().map(|sentence| sentence.text).collect()))
}

fn main() -> Result<(), Box<dyn Error>> {
    let paths: Vec<_> = std::env::args().skip(1).collect();
    let (mut documents, mut same) = (0, [[0; 2]; FORMS.len()]);
    for (number, path) in paths.iter().enumerate() {
        let share = (DOCUMENTS - documents).div_ceil(paths.len() - number);
        for (row, line) in std::fs::read_to_string(path)?.lines().take(share).enumerate() {
            let document: serde_json::Value = serde_json::from_str(line)?;
            let text = document["text"].as_str().ok_or(format!("{path} has no text in row {row}"))?;
            let plain = read(text, Format::Text)?;
            documents += 1;
            for (form, same) in FORMS.iter().zip(&mut same) {
                let marked = read(&form.write(text), form.format)?;
                same[0] += usize::from(marked[0] == plain[0]);
                same[1] += usize::from(marked[1] == plain[1]);
                if let Some(pair) = plain[1].iter().zip(&marked[1]).find(|(plain, marked)| plain != marked) {
                    eprintln!("{path} row {row}, {:?}: {pair:?}", form.format);
                }
            }
        }
    }
    for (form, [summaries, sentences]) in FORMS.iter().zip(same) {
        println!(
            "{:?}: of {documents}, {summaries} give the same summary and {sentences} the same sentences",
            form.format
        );
    }
    Ok(())
}
