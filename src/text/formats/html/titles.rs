//! What a page is called. Its `<title>` is written for a browser's tab, and so often has the site's name added.

use crate::text::lexicon::{Key, words};
use crate::text::scan::{Shape, head};

/// What sites put between a headline and their own name. The dashes come last, since headlines use them too.
const SEPARATORS: [&str; 9] = [" | ", "｜", " :: ", " · ", " • ", " » ", " — ", " – ", " - "];
const MOST_SITE_WORDS: usize = 5;
/// A `<title>` that is never closed takes in the whole page.
const LONGEST_TITLE: usize = 500;

/// The names that a page gives itself outside its text.
#[derive(Default)]
pub struct Titles {
    /// Its `<title>`.
    pub tab: String,
    /// Open Graph's `og:title`.
    pub shared: String,
    /// Open Graph's `og:site_name`.
    pub site: String,
}

/// A heading that could be the page's title.
pub(super) struct Headline {
    pub text: String,
    /// It stands above the article's text and within it.
    pub opens_article: bool,
    pub is_link: bool,
}

impl Titles {
    /// Takes in a `<meta>` element.
    pub fn add_meta(&mut self, property: &str, content: &str) {
        match property {
            "og:title" => self.shared = content.into(),
            "og:site_name" => self.site = content.into(),
            _ => {}
        }
    }

    #[inline(never)]
    pub(super) fn choose(&self, headlines: &[Headline]) -> Option<String> {
        let opening = headlines.iter().find(|headline| headline.opens_article).map(|headline| &*headline.text);
        let is_stated = |title: &&String| words(title).next().is_some() && spelling(title) != spelling(&self.site);
        let Some(stated) = [&self.shared, &self.tab].into_iter().find(is_stated) else {
            return opening.map(String::from);
        };
        let stated = head(stated.unindented(), LONGEST_TITLE)
            .split_whitespace()
            .fold(String::new(), |text, word| text + " " + word);
        let stated = stated.trim_start();
        let repeated = headlines.iter().filter(|headline| self.is_headline_of(stated, headline));
        let repeated = repeated.max_by_key(|headline| headline.text.len());
        Some(repeated.map_or_else(|| self.without_site(stated), |headline| &headline.text).into())
    }

    /// Whether `title` is the headline alone, or with something added at a separator.
    fn is_headline_of(&self, title: &str, headline: &Headline) -> bool {
        let key = spelling(&headline.text);
        // A logo is a heading too, and is repeated in the title as the shorter part.
        let is_main_part = headline.opens_article && !headline.is_link || headline.text.len() * 5 > title.len() * 2;
        let is_split_off = |(before, after)| spelling(before) == key || spelling(after) == key;
        spelling(title) == key || is_main_part && key != spelling(&self.site) && splits(title).any(is_split_off)
    }

    /// Cuts off the site's name where the page gives it, and otherwise what is short enough to be one.
    fn without_site<'a>(&self, mut title: &'a str) -> &'a str {
        let is_short = |part: &str, rest: &str| words(part).count() <= MOST_SITE_WORDS && part.len() < rest.len();
        let is_named = |part: &str| !self.site.is_empty() && spelling(part) == spelling(&self.site);
        for (before, after) in splits(title) {
            if is_named(before) {
                return after;
            } else if is_named(after) {
                return before;
            }
        }
        if let Some((before, after)) = splits(title).next() {
            // After a dash, words in small letters go on with the headline.
            if is_short(after, before) && !(after.contains(' ') && after.starts_with(char::is_lowercase)) {
                title = before;
            }
        }
        title
    }
}

/// What stands before and after each separator.
fn splits(title: &str) -> impl Iterator<Item = (&str, &str)> {
    // A real title has few parts, and the limit keeps the work linear on any other.
    let split_at = move |separator| title.match_indices(separator).take(4);
    SEPARATORS.into_iter().flat_map(split_at).map(|(at, separator)| (&title[..at], &title[at + separator.len()..]))
}

/// A key that is the same however a text's case, quotation marks and dashes are typed.
#[inline(never)]
fn spelling(text: &str) -> Key {
    let letters = text.matches(char::is_alphanumeric).flat_map(str::bytes);
    letters.fold(Key::EMPTY, Key::with)
}
