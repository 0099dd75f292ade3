//! Reads the nodes that a browser shows, in the order that it shows them.

use js_sys::JsString;
use wasm_bindgen::prelude::*;
use web_sys::{CharacterData, Element, HtmlSlotElement, Node, Window};

use super::places::Places;
use crate::text::formats::html::{Attribute, Clues, Page, Tag};
use crate::{Error, MAX_INPUT_UNITS};

// web-sys would copy each of these strings into wasm memory, and each property's name out of it.
#[wasm_bindgen]
extern "C" {
    type View;
    #[wasm_bindgen(method, js_name = getComputedStyle)]
    fn style(this: &View, element: &Element) -> Style;

    type Style;
    #[wasm_bindgen(method, getter)]
    fn display(this: &Style) -> Keyword;
    #[wasm_bindgen(method, getter)]
    fn visibility(this: &Style) -> Keyword;
    #[wasm_bindgen(method, getter, js_name = cssFloat)]
    fn float(this: &Style) -> Keyword;

    type Uncopied;
    #[wasm_bindgen(method, getter, js_name = textContent)]
    fn text_content(this: &Uncopied) -> JsString;
    #[wasm_bindgen(method, js_name = getAttribute)]
    fn attribute(this: &Uncopied, name: &JsValue) -> Option<String>;
}

/// The values of CSS properties that matter here.
#[wasm_bindgen]
#[derive(Clone, Copy, PartialEq)]
enum Keyword {
    Block = "block",
    Inline = "inline",
    Visible = "visible",
    None = "none",
    Flex = "flex",
    Grid = "grid",
    InlineBlock = "inline-block",
    InlineFlex = "inline-flex",
    InlineGrid = "inline-grid",
    Hidden = "hidden",
    Collapse = "collapse",
    /// The element is in no document.
    Unknown = "",
}

/// What an element's style means for its children.
#[derive(Clone, Copy, Default)]
struct Inherited {
    is_invisible: bool,
    /// They are within a box that sits in a line, so that they do not end the line even if they are blocks.
    is_boxed_in_line: bool,
    /// They are in a closed `details` element, which shows only its summary.
    is_folded: bool,
}

struct Walk {
    page: Page,
    places: Places,
    /// `None` for a document with no window, such as one from `DOMParser`.
    window: Option<Window>,
}

pub fn read(element: &Element) -> Result<(Page, Places), Error> {
    let window = element.owner_document().and_then(|document| document.default_view());
    let mut walk = Walk { page: Page::default(), places: Places::default(), window };
    walk.element(element, Inherited::default())?;
    // The page's own title would be wrong for one comment or one card within it.
    if let Some(document) =
        element.owner_document().filter(|_| matches!(&*element.local_name(), "html" | "body" | "main"))
    {
        walk.page.titles.tab = document.title();
        for property in ["og:title", "og:site_name"] {
            let meta = document.query_selector(&["meta[property='", property, "']"].concat()).ok().flatten();
            walk.page
                .titles
                .add_meta(property, &meta.and_then(|meta| meta.get_attribute("content")).unwrap_or_default());
        }
    }
    Ok((walk.page, walk.places))
}

impl Walk {
    fn node(&mut self, node: &Node, inherited: Inherited) -> Result<(), Error> {
        match node.node_type() {
            Node::ELEMENT_NODE => return self.element(node.unchecked_ref(), inherited),
            Node::TEXT_NODE | Node::CDATA_SECTION_NODE if inherited.is_invisible || inherited.is_folded => {
                self.skip(node);
                self.page.space();
            }
            Node::TEXT_NODE | Node::CDATA_SECTION_NODE => {
                let node: &CharacterData = node.unchecked_ref();
                if self.places.units() + node.length() as usize > MAX_INPUT_UNITS {
                    return Err(Error::TooLong);
                }
                let text = node.data();
                self.page.text(&text, self.places.add(node, &text));
            }
            _ => {}
        }
        Ok(())
    }

    /// The page's limit on depth bounds this recursion.
    fn element(&mut self, element: &Element, mut inherited: Inherited) -> Result<(), Error> {
        let name = element.local_name();
        let mut clues = Clues::new(name.as_bytes());
        if clues.tag.is_unseen() || inherited.is_folded && name != "summary" {
            self.skip(element);
            return Ok(());
        }
        let style = self.window.as_ref().map(|window| window.unchecked_ref::<View>().style(element));
        let display = style.as_ref().map_or(Keyword::Unknown, Style::display);
        if display == Keyword::None {
            self.skip(element);
            return Ok(());
        }
        let style = style.filter(|_| display != Keyword::Unknown);
        if clues.wants_attributes() && element.has_attributes() {
            add_attributes(element, &mut clues, style.is_some());
        }
        if self.page.add_if_empty(clues.tag) {
            return Ok(());
        }
        if let Some(style) = style {
            inherited.is_invisible = matches!(style.visibility(), Keyword::Hidden | Keyword::Collapse);
            lay_out(&style, display, &mut clues, &mut inherited);
        }
        inherited.is_folded = name == "details" && !element.has_attribute("open");
        let depth = self.page.depth();
        self.page.open(clues)?;
        if self.page.is_hidden() {
            self.skip(element);
        } else {
            self.children(element, name == "slot", inherited)?;
        }
        self.page.close_to(depth);
        Ok(())
    }

    fn children(&mut self, element: &Element, is_slot: bool, inherited: Inherited) -> Result<(), Error> {
        let slot = is_slot.then(|| element.dyn_ref::<HtmlSlotElement>()).flatten();
        if let Some(assigned) = slot.map(HtmlSlotElement::assigned_nodes).filter(|nodes| nodes.length() > 0) {
            return assigned.iter().try_for_each(|node| self.node(node.unchecked_ref(), inherited));
        }
        let mut next = element.shadow_root().map_or_else(|| element.first_child(), |root| root.first_child());
        while let Some(node) = next {
            self.node(&node, inherited)?;
            next = node.next_sibling();
        }
        Ok(())
    }

    fn skip(&mut self, node: &Node) {
        self.places.skip(node.unchecked_ref::<Uncopied>().text_content().length());
    }
}

fn add_attributes(element: &Element, clues: &mut Clues, has_computed_style: bool) {
    for name in element.get_attribute_names().iter() {
        let attribute = name.as_string().and_then(|name| Attribute::named(name.as_bytes()));
        match attribute {
            Some(Attribute::Style) if has_computed_style => {}
            Some(Attribute::Href) => clues.add(Attribute::Href, b""),
            Some(attribute) => {
                let value = element.unchecked_ref::<Uncopied>().attribute(&name);
                clues.add(attribute, value.unwrap_or_default().as_bytes());
            }
            None => {}
        }
    }
}

/// Style sheets make blocks of inline elements and the reverse, which decides where paragraphs end.
fn lay_out(style: &Style, display: Keyword, clues: &mut Clues, inherited: &mut Inherited) {
    let is_block = clues.tag.is_block();
    match display {
        Keyword::Inline if clues.tag == Tag::Division => clues.tag = Tag::Inline,
        Keyword::InlineBlock | Keyword::InlineFlex | Keyword::InlineGrid => inherited.is_boxed_in_line = !is_block,
        // A floated initial is a block to CSS, and the start of a word to a reader.
        Keyword::Block | Keyword::Flex | Keyword::Grid
            if !is_block && !inherited.is_boxed_in_line && style.float() == Keyword::None =>
        {
            clues.tag = Tag::Division;
        }
        _ => inherited.is_boxed_in_line &= !is_block,
    }
}
