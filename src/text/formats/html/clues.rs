//! What an element's attributes say about its text. The words are those that authors everywhere give to classes, ids
//! and ARIA roles; none belongs to one site.

use super::{Tag, classes, streaming};
use crate::text::lexicon::{Glossary, Key};

/// A set of findings about one element.
pub type Marks = u16;
/// It is not shown.
pub const HIDDEN: Marks = 1;
/// It is no part of the sentence around it, as a button or a footnote's mark is not.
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
/// It is hidden from screen readers.
pub const EYE_ONLY: Marks = 1 << 7;
/// It is meant for screen readers alone.
pub const READER_ONLY: Marks = 1 << 8;
/// It has a class that style sheets everywhere use to hide things.
pub const HIDING_CLASS: Marks = 1 << 9;
/// Its classes show it only on wide screens, or only on narrow ones.
pub const WIDE_ONLY: Marks = 1 << 10;
pub const NARROW_ONLY: Marks = 1 << 11;
/// It may be the large first letter of a paragraph.
pub const INITIAL: Marks = 1 << 12;
/// Its newlines are shown as line breaks.
pub const KEEPS_LINES: Marks = 1 << 13;
/// Any of these keeps its words out, unless the page has no others.
pub const SILENT: Marks = MUTED | EYE_ONLY | READER_ONLY | HIDING_CLASS;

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
        (Word::Qualifier, include_str!("words/clues_qualifiers.txt")),
        (Word::Story, include_str!("words/clues_stories.txt")),
        (Word::Text, include_str!("words/clues_texts.txt")),
        (Word::Chrome, include_str!("words/clues_chrome.txt")),
        (Word::Doubtful, include_str!("words/clues_doubtful.txt")),
    ],
);

/// Whole values of `role` and `itemprop`.
static ROLES: Glossary<Marks, 32> = Glossary::new(
    0,
    &[
        (CHROME, include_str!("words/clues_chrome_roles.txt")),
        (MUTED, include_str!("words/clues_muted_roles.txt")),
        (MAIN, "main"),
        (BODY, "articleBody"),
    ],
);

/// CSS declarations without their white space, with the marks that they add and the kind of script that they make.
static STYLES: Glossary<(Marks, Option<Tag>), 32> = Glossary::new(
    (0, None),
    &[
        ((HIDDEN, None), "display:none visibility:hidden visibility:collapse"),
        ((CHROME, None), "mso-element:header mso-element:footer"),
        ((KEEPS_LINES, None), "white-space:pre white-space:pre-wrap white-space:pre-line white-space:break-spaces"),
        ((INITIAL, None), "float:left"),
        ((0, Some(Tag::Superscript)), "vertical-align:super"),
        ((0, Some(Tag::Subscript)), "vertical-align:sub"),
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
    /// Its number as a streamed part of the page or the placeholder for one, or 0.
    pub streamed_part: u16,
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
            Tag::Preformatted => KEEPS_LINES,
            _ => 0,
        };
        Self { name, tag, marks, family: Key::EMPTY, level, streamed_part: 0 }
    }

    /// Whether attributes could change how its text is read.
    pub fn wants_attributes(&self) -> bool {
        !matches!(self.tag, Tag::Script | Tag::Void | Tag::Root | Tag::Break | Tag::Image | Tag::Rule)
    }

    pub fn add(&mut self, attribute: Attribute, value: &[u8]) {
        let mut tokens = value.split(u8::is_ascii_whitespace).filter(|token| !token.is_empty());
        self.marks |= match attribute {
            Attribute::Class => {
                self.family = tokens.clone().next().map_or(self.family, Key::of_bytes);
                let named = tokens.filter(|class| !classes::is_word_style(class));
                classes::combined(named.fold(0, |marks, class| marks | classes::marks(class) | marks_of_words(class)))
            }
            Attribute::Id => {
                self.streamed_part = streaming::part_number(value).unwrap_or(0);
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
            Attribute::Style => value.split(|&byte| byte == b';').fold(0, |marks, rule| marks | self.add_style(rule)),
            // A search of the page opens such a section, so it is only folded away.
            Attribute::Hidden if !value.eq_ignore_ascii_case(b"until-found") => HIDDEN,
            Attribute::AriaHidden if value.eq_ignore_ascii_case(b"true") => EYE_ONLY,
            _ => 0,
        };
    }

    /// Takes in one CSS declaration, and gives the marks that it adds.
    fn add_style(&mut self, declaration: &[u8]) -> Marks {
        let bytes = declaration.iter().take_while(|&&byte| byte != b'!').filter(|byte| !byte.is_ascii_whitespace());
        let (marks, script) = STYLES.get(bytes.fold(Key::EMPTY, |name, &byte| name.with(byte)));
        self.tag = script.filter(|_| matches!(self.tag, Tag::Inline | Tag::Style)).unwrap_or(self.tag);
        marks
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
