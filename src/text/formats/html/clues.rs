//! What an element's attributes say about its text. The words are those that authors everywhere give to classes, ids
//! and ARIA roles; none belongs to one site.

use super::Tag;
use crate::text::lexicon::{Glossary, Key};

/// A set of findings about one element.
pub type Marks = u8;
/// It is not shown.
pub const HIDDEN: Marks = 1;
/// It is meant for the eye alone or for screen readers alone, or is a footnote's mark.
pub const MUTED: Marks = 2;
pub const LINK: Marks = 4;
/// It says that it is the page's main content.
pub const MAIN: Marks = 8;
/// It says that it is the text of an article.
pub const BODY: Marks = 16;
/// It is named like something that surrounds an article.
pub const DOUBTFUL: Marks = 32;
/// It says that it is navigation, a comment thread or the like.
pub const CHROME: Marks = 64;

/// The part that a word plays in a class name.
#[derive(Clone, Copy, PartialEq)]
enum Word {
    Other,
    /// What follows is a state or topic, as in `has-sidebar` and `tag-social`.
    Qualifier,
    /// With a `Text` after it, names an article's text, as in `entry-content`.
    Story,
    Text,
    Doubtful,
    Chrome,
}

static WORDS: Glossary<Word, 512> = Glossary::new(
    Word::Other,
    &[
        (Word::Qualifier, "category format has is no not tag with without"),
        (Word::Story, "article blog entry markdown news post story"),
        (Word::Text, "body content text"),
        (Word::Chrome, "comment commentlist comments consent cookie cookies footer gdpr replies respond"),
        (Word::Doubtful, "ad ads advert advertisement advertising affiliate alert aside attribution author banner bio"),
        (Word::Doubtful, "breadcrumb breadcrumbs byline caption carousel copyright credit credits cta disclaimer"),
        (
            Word::Doubtful,
            "disclosure discussion donate dropdown editsection excerpt feedback follow footnote footnotes",
        ),
        (Word::Doubtful, "gallery header infobox legal login masthead menu meta modal nav navbar navbox navigation"),
        (Word::Doubtful, "newsletter nocontent noprint overlay pager pagination popular popup print promo promotion"),
        (Word::Doubtful, "pullquote rail readmore recirc recommendations recommended references related reply share"),
        (
            Word::Doubtful,
            "sharing sidebar signup slideshow social sponsor sponsored subscribe subscription tags teaser",
        ),
        (Word::Doubtful, "timestamp toc toolbar tooltip trending"),
    ],
);

/// Whole values of `class`, `role` and `itemprop`.
static CLASSES: Glossary<Marks, 16> = Glossary::new(
    0,
    &[(MUTED, "d-none headerlink hidden hide is-hidden screen-reader-text sr-only visually-hidden visuallyhidden")],
);
static ROLES: Glossary<Marks, 32> = Glossary::new(
    0,
    &[
        (CHROME, "alert alertdialog banner comment complementary contentinfo dialog doc-bibliography doc-endnotes"),
        (CHROME, "doc-footnote doc-toc menu menubar navigation search toolbar tooltip"),
        (MUTED, "doc-backlink doc-noteref doc-pagebreak"),
        (MAIN, "main"),
        (BODY, "articleBody"),
    ],
);

/// An attribute that bears on the text.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Attribute {
    Class,
    Id,
    /// `role` or `itemprop`.
    Role,
    Href,
    Style,
    Hidden,
    AriaHidden,
}

impl Attribute {
    pub fn named(name: &[u8]) -> Option<Self> {
        Some(match name {
            b"class" => Self::Class,
            b"id" => Self::Id,
            b"role" | b"itemprop" => Self::Role,
            b"href" => Self::Href,
            b"style" => Self::Style,
            b"hidden" => Self::Hidden,
            b"aria-hidden" => Self::AriaHidden,
            _ => return None,
        })
    }
}

/// What is known of an element when it opens.
#[derive(Debug, Clone, Copy)]
pub struct Clues {
    pub name: Key,
    pub tag: Tag,
    pub marks: Marks,
    /// Its first class, or else its id. Neighbours that share it are parts of one thing.
    pub family: Key,
    /// The level of a heading from `h1` to `h6`, or 0.
    pub level: u8,
}

impl Clues {
    /// An element with no attributes.
    pub fn new(name: &[u8]) -> Self {
        let level = if let [b'h', digit @ b'1'..=b'6'] = name { digit - b'0' } else { 0 };
        let name = Key::of_bytes(name);
        let tag = Tag::named(name);
        let marks = match tag {
            _ if tag.is_unseen() => HIDDEN,
            Tag::Interjection => MUTED,
            Tag::Main => MAIN,
            Tag::Chrome => CHROME,
            Tag::Inset => DOUBTFUL,
            _ => 0,
        };
        Self { name, tag, marks, family: Key::EMPTY, level }
    }

    /// Whether attributes could change how its text is read.
    pub fn wants_attributes(&self) -> bool {
        self.marks & HIDDEN == 0 && !matches!(self.tag, Tag::Void | Tag::Root | Tag::Break | Tag::Image | Tag::Rule)
    }

    pub fn add(&mut self, attribute: Attribute, value: &[u8]) {
        let mut tokens = value.split(u8::is_ascii_whitespace).filter(|token| !token.is_empty());
        self.marks |= match attribute {
            Attribute::Class => {
                self.family = tokens.clone().next().map_or(self.family, Key::of_bytes);
                tokens.fold(0, |marks, class| marks | CLASSES.get(Key::of_bytes(class)) | marks_of_words(class))
            }
            Attribute::Id => {
                if self.family == Key::EMPTY && self.tag != Tag::Section {
                    self.family = Key::of_bytes(value);
                }
                // The ids of headings and sections are made from their titles, which may be on any subject.
                match self.tag {
                    Tag::Title | Tag::Heading | Tag::Term => 0,
                    Tag::Section if value.contains(&b'-') => 0,
                    _ => marks_of_words(value),
                }
            }
            Attribute::Role => tokens.next().map_or(0, |role| ROLES.get(Key::of_bytes(role))),
            Attribute::Href if self.tag == Tag::Anchor => LINK,
            Attribute::Style if value.split(|&byte| byte == b';').any(hides) => HIDDEN,
            Attribute::Hidden => HIDDEN,
            Attribute::AriaHidden if value.eq_ignore_ascii_case(b"true") => MUTED,
            _ => 0,
        };
    }
}

/// Reads a class or id word by word, whether it is written `post-body`, `post_body` or `postBody`.
fn marks_of_words(name: &[u8]) -> Marks {
    let (mut marks, mut before) = (0, Word::Other);
    let words = name.chunk_by(|left, right| left.is_ascii_alphabetic() && continues_word(*left, *right));
    for word in words.filter(|word| word.len() > 1) {
        let word = WORDS.get(Key::of_bytes(word));
        match word {
            Word::Qualifier => break,
            Word::Text if before == Word::Story => marks |= BODY,
            Word::Doubtful => marks |= DOUBTFUL,
            Word::Chrome => marks |= CHROME,
            _ => {}
        }
        before = word;
    }
    // `article-body-ad` is an advertisement.
    if marks == BODY && before == Word::Text { BODY } else { marks & !BODY }
}

fn continues_word(left: u8, right: u8) -> bool {
    right.is_ascii_lowercase() || left.is_ascii_uppercase() && right.is_ascii_uppercase()
}

/// Whether a CSS declaration hides its element.
fn hides(declaration: &[u8]) -> bool {
    const HIDING: [Key; 3] =
        [Key::of_bytes(b"display:none"), Key::of_bytes(b"visibility:hidden"), Key::of_bytes(b"visibility:collapse")];
    let bytes = declaration.iter().take_while(|&&byte| byte != b'!').filter(|byte| !byte.is_ascii_whitespace());
    HIDING.contains(&bytes.fold(Key::EMPTY, |name, &byte| name.with(byte)))
}
