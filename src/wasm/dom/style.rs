//! What an element's computed style says of its text: whether it is shown, and where its paragraphs end.

use wasm_bindgen::prelude::*;
use web_sys::Element;

use crate::text::formats::html::{Clues, HIDING_CLASS, KEEPS_LINES, MUTED, NARROW_ONLY, READER_ONLY, Tag, WIDE_ONLY};

// web-sys would copy each of these strings into wasm memory, and each property's name out of it.
#[wasm_bindgen]
extern "C" {
    pub type View;
    #[wasm_bindgen(method, js_name = getComputedStyle)]
    pub fn style(this: &View, element: &Element) -> Style;

    pub type Style;
    #[wasm_bindgen(method, getter)]
    pub fn display(this: &Style) -> Keyword;
    #[wasm_bindgen(method, getter)]
    fn visibility(this: &Style) -> Keyword;
    #[wasm_bindgen(method, getter, js_name = cssFloat)]
    fn float(this: &Style) -> Keyword;
    #[wasm_bindgen(method, getter)]
    fn position(this: &Style) -> Keyword;
    #[wasm_bindgen(method, getter, js_name = flexDirection)]
    fn flex_direction(this: &Style) -> Keyword;
    #[wasm_bindgen(method, getter, js_name = verticalAlign)]
    fn vertical_align(this: &Style) -> Keyword;
    #[wasm_bindgen(method, getter, js_name = whiteSpace)]
    fn white_space(this: &Style) -> Keyword;
    #[wasm_bindgen(method, getter)]
    fn clip(this: &Style) -> Keyword;
    #[wasm_bindgen(method, getter, js_name = clipPath)]
    fn clip_path(this: &Style) -> Keyword;
    #[wasm_bindgen(method, getter)]
    fn width(this: &Style) -> Keyword;
    #[wasm_bindgen(method, getter)]
    fn left(this: &Style) -> String;
}

/// The values of CSS properties that matter here.
#[wasm_bindgen]
#[derive(Clone, Copy, PartialEq)]
pub enum Keyword {
    Block = "block",
    Inline = "inline",
    Visible = "visible",
    Baseline = "baseline",
    None = "none",
    Flex = "flex",
    Grid = "grid",
    InlineBlock = "inline-block",
    InlineFlex = "inline-flex",
    InlineGrid = "inline-grid",
    Hidden = "hidden",
    Collapse = "collapse",
    Absolute = "absolute",
    Fixed = "fixed",
    Row = "row",
    Super = "super",
    Sub = "sub",
    Pre = "pre",
    PreWrap = "pre-wrap",
    PreLine = "pre-line",
    BreakSpaces = "break-spaces",
    Auto = "auto",
    ClippedAway = "inset(50%)",
    OnePixel = "1px",
    /// The element is in no document.
    Unknown = "",
}

/// What an element's style means for its children.
#[derive(Clone, Copy, Default)]
pub struct Inherited {
    pub is_invisible: bool,
    /// They are within a box that sits in a line, so that they do not end the line even if they are blocks.
    is_boxed_in_line: bool,
    /// They are the flex or grid items of one line of text. CSS calls every such item a block.
    pub is_item_in_line: bool,
    /// They are in a closed `details` element, which shows only its summary.
    pub is_folded: bool,
}

impl Inherited {
    /// Whether a child with this `display` is a box of its own that does not end the line.
    pub fn keeps_in_line(self, display: Keyword) -> bool {
        (self.is_item_in_line || self.is_boxed_in_line) && matches!(display, Keyword::Block | Keyword::Flex)
    }
}

impl Style {
    pub fn is_floated(&self) -> bool {
        self.float() != Keyword::None
    }

    pub fn keeps_lines(&self) -> bool {
        matches!(self.white_space(), Keyword::Pre | Keyword::PreWrap | Keyword::PreLine | Keyword::BreakSpaces)
    }

    /// Puts what the style says in place of what the element's name and classes suggest.
    pub fn lay_out(&self, display: Keyword, is_mid_paragraph: bool, clues: &mut Clues, inherited: &mut Inherited) {
        inherited.is_invisible = matches!(self.visibility(), Keyword::Hidden | Keyword::Collapse);
        let (is_block, is_item) = (clues.tag.is_block(), inherited.is_item_in_line);
        let seems_hidden = clues.marks & (READER_ONLY | HIDING_CLASS) != 0;
        clues.marks &= !(READER_ONLY | HIDING_CLASS | WIDE_ONLY | NARROW_ONLY | KEEPS_LINES);
        let is_box = matches!(display, Keyword::Block | Keyword::Flex | Keyword::Grid);
        // Positioning or floating an inline element makes it a block to CSS, but the line goes on around it.
        let is_positioned =
            is_box && (!is_block || seems_hidden) && matches!(self.position(), Keyword::Absolute | Keyword::Fixed);
        if is_positioned && self.is_out_of_sight() {
            clues.marks |= READER_ONLY;
        } else if is_box && !is_block {
            if is_positioned && is_mid_paragraph {
                clues.marks |= MUTED;
            } else if !(inherited.is_boxed_in_line || is_item || clues.tag.is_script() || self.is_floated()) {
                clues.tag = Tag::Division;
            }
        }
        match (display, clues.tag) {
            (Keyword::Inline, Tag::Division) => clues.tag = Tag::Inline,
            (Keyword::Inline, Tag::Inline) => match self.vertical_align() {
                Keyword::Super => clues.tag = Tag::Superscript,
                Keyword::Sub => clues.tag = Tag::Subscript,
                _ => {}
            },
            (Keyword::InlineBlock | Keyword::InlineFlex | Keyword::InlineGrid, _) => {
                inherited.is_boxed_in_line = !is_block
            }
            // Blocks within a part of a line, such as a tooltip's, do not end the line either.
            _ if is_box && !clues.tag.is_block() => inherited.is_boxed_in_line = true,
            _ => inherited.is_boxed_in_line &= !is_block,
        }
        let is_line = clues.tag == Tag::Paragraph || clues.tag.is_heading();
        inherited.is_item_in_line = match display {
            Keyword::Flex => is_line || self.flex_direction() == Keyword::Row,
            Keyword::Grid => is_line,
            _ => false,
        };
    }

    /// Whether a positioned element is hidden in one of the ways that leave it to screen readers.
    #[inline(never)]
    fn is_out_of_sight(&self) -> bool {
        let is_far_left = |left: String| {
            left.split(['.', 'p'])
                .next()
                .and_then(|pixels| pixels.parse::<i32>().ok())
                .is_some_and(|pixels| pixels < -500)
        };
        self.clip() != Keyword::Auto
            || self.clip_path() == Keyword::ClippedAway
            || self.width() == Keyword::OnePixel
            || is_far_left(self.left())
    }
}
