//! What each HTML element means for its text.

use crate::text::lexicon::{Glossary, Key};

/// A kind of element. Those from `Rule` on are blocks.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Tag {
    /// `span`, and whatever is unknown.
    Inline,
    /// Type styles, which old pages often leave unclosed.
    Style,
    /// Has no content, or wraps content without saying anything of it.
    Void,
    /// `html` and `body`, whose classes and styles describe the page and not a part of it.
    Root,
    Break,
    Image,
    Anchor,
    Superscript,
    Subscript,
    Numerator,
    Denominator,
    Radical,
    /// MathML's `math`, and its elements whose children play the parts above by their order.
    Math,
    WithPower,
    WithIndex,
    WithIndexAndPower,
    Fraction,
    Code,
    /// Words within a line that are no part of its sentence.
    Interjection,
    /// A pronunciation over a word.
    Ruby,
    Script,
    /// `title`, which names the page in a browser's tab.
    TabTitle,
    /// Holds text that is neither markup nor shown.
    Raw,
    /// Holds markup that is not shown as prose.
    Unseen,
    Rule,
    Paragraph,
    Title,
    Heading,
    Preformatted,
    Item,
    Term,
    Definition,
    List,
    /// A quotation or a like part of a text, which never makes a whole article.
    Excerpt,
    Section,
    Division,
    Article,
    Main,
    /// What surrounds an article.
    Chrome,
    /// Usually not the article, though some pages wrap all of it so.
    Inset,
    Table,
    RowGroup,
    Row,
    Cell,
    HeaderCell,
}

static TAGS: Glossary<Tag, 256> = Glossary::new(
    Tag::Inline,
    &[
        (Tag::Style, "b big em font i nobr small strong tt u"),
        (Tag::Void, "area base basefont col colgroup embed frame head input keygen link meta optgroup option"),
        (Tag::Void, "param rb source track wbr"),
        (Tag::Root, "body html"),
        (Tag::Break, "br"),
        (Tag::Image, "img"),
        (Tag::Anchor, "a"),
        (Tag::Superscript, "sup"),
        (Tag::Subscript, "sub"),
        (Tag::Radical, "msqrt"),
        (Tag::Math, "math"),
        (Tag::WithPower, "msup"),
        (Tag::WithIndex, "msub"),
        (Tag::WithIndexAndPower, "msubsup"),
        (Tag::Fraction, "mfrac"),
        (Tag::Code, "code"),
        (Tag::Interjection, "button del label s strike"),
        (Tag::Ruby, "rp rt"),
        (Tag::Script, "script"),
        (Tag::TabTitle, "title"),
        (Tag::Raw, "iframe noembed noframes noscript style textarea xmp"),
        (Tag::Unseen, "annotation annotation-xml audio canvas datalist object select svg template video xml"),
        (Tag::Rule, "hr"),
        (Tag::Paragraph, "p"),
        (Tag::Title, "h1"),
        (Tag::Heading, "h2 h3 h4 h5 h6 legend summary"),
        (Tag::Preformatted, "pre"),
        (Tag::Item, "li"),
        (Tag::Term, "dt"),
        (Tag::Definition, "dd"),
        (Tag::List, "dir dl ol ul"),
        (Tag::Excerpt, "blockquote details hgroup"),
        (Tag::Section, "section"),
        (Tag::Division, "center div"),
        (Tag::Article, "article"),
        (Tag::Main, "main"),
        (Tag::Chrome, "address aside caption dialog figcaption footer header menu nav search"),
        (Tag::Inset, "fieldset figure form"),
        (Tag::Table, "table"),
        (Tag::RowGroup, "tbody tfoot thead"),
        (Tag::Row, "tr"),
        (Tag::Cell, "td"),
        (Tag::HeaderCell, "th"),
    ],
);

impl Tag {
    pub fn named(name: Key) -> Self {
        TAGS.get(name)
    }

    pub fn is_block(self) -> bool {
        self >= Self::Rule
    }

    pub fn is_unseen(self) -> bool {
        matches!(self, Self::Ruby | Self::Script | Self::TabTitle | Self::Raw | Self::Unseen)
    }

    /// Whether its text is raised, lowered or otherwise set so that it means more than it would in the line.
    pub fn is_script(self) -> bool {
        (Self::Superscript..=Self::Radical).contains(&self)
    }

    /// The part that its child at `index` plays in a formula.
    pub fn part_of_formula(self, index: u8) -> Option<Self> {
        match (self, index) {
            (Self::WithPower, 1) | (Self::WithIndexAndPower, 2) => Some(Self::Superscript),
            (Self::WithIndex | Self::WithIndexAndPower, 1) => Some(Self::Subscript),
            (Self::Fraction, 0) => Some(Self::Numerator),
            (Self::Fraction, 1) => Some(Self::Denominator),
            _ => None,
        }
    }

    pub fn is_heading(self) -> bool {
        matches!(self, Self::Title | Self::Heading)
    }

    pub fn is_cell(self) -> bool {
        matches!(self, Self::Cell | Self::HeaderCell)
    }

    /// Whether it is a table or a part of one.
    pub fn is_tabular(self) -> bool {
        self >= Self::Table
    }
}
