//! Reads the nodes that a browser shows, in the order that it shows them.

use js_sys::JsString;
use wasm_bindgen::prelude::*;
use web_sys::{CharacterData, Element, HtmlSlotElement, Node, Window};

use super::places::Places;
use super::style::{Inherited, Keyword, Style, View};
use crate::text::formats::html::{Attribute, Clues, Page, Tag};
use crate::{Error, MAX_INPUT_UNITS};

// web-sys would copy each of these strings into wasm memory, and each attribute's name out of it.
#[wasm_bindgen]
extern "C" {
    type Uncopied;
    #[wasm_bindgen(method, getter, js_name = textContent)]
    fn text_content(this: &Uncopied) -> JsString;
    #[wasm_bindgen(method, js_name = getAttribute)]
    fn attribute(this: &Uncopied, name: &JsValue) -> Option<String>;
}

/// The bytes of a drop cap, with a quotation mark before it.
const LONGEST_INITIAL: usize = 5;
/// The attributes that bear on the text. Computed styles make the last two needless.
const ATTRIBUTES: [&str; 8] = ["class", "id", "role", "itemprop", "href", "aria-hidden", "style", "hidden"];

struct Walk {
    page: Page,
    places: Places,
    /// `None` for a document with no window, such as one from `DOMParser`.
    window: Option<Window>,
    /// [`ATTRIBUTES`] as JavaScript strings.
    attribute_names: [JsValue; 8],
}

pub fn read(element: &Element) -> Result<(Page, Places), Error> {
    let window = element.owner_document().and_then(|document| document.default_view());
    let mut walk = Walk {
        page: Page::default(),
        places: Places::default(),
        window,
        attribute_names: ATTRIBUTES.map(JsValue::from_str),
    };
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
    /// `style` is that of the element in which the node is shown.
    fn node(&mut self, node: &Node, style: Option<&Style>, inherited: Inherited) -> Result<(), Error> {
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
                let source = self.places.add(node, &text);
                if text.len() <= LONGEST_INITIAL
                    && !self.page.is_mid_paragraph()
                    && style.is_some_and(Style::is_floated)
                {
                    self.page.mark_initial();
                }
                // The newlines that indent the markup between blocks are too many to ask the style about.
                let has_lines = text.contains('\n') && (self.page.is_mid_paragraph() || text.trim().contains('\n'));
                match has_lines && style.is_some_and(Style::keeps_lines) {
                    true => self.page.lines(&text, source),
                    false => self.page.text(&text, source),
                }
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
            self.add_attributes(element, &mut clues, style.is_some());
        }
        if self.page.add_if_empty(clues.tag) {
            return Ok(());
        }
        if let Some(style) = &style {
            // Two boxes stand apart even with no white space between them.
            if inherited.keeps_in_line(display)
                && !clues.tag.is_script()
                && element.previous_sibling().is_some_and(|node| node.node_type() == Node::ELEMENT_NODE)
            {
                self.page.space();
            }
            inherited.is_item_in_line &= !name.contains('-');
            style.lay_out(display, self.page.is_mid_paragraph(), &mut clues, &mut inherited);
        }
        inherited.is_folded = name == "details" && !element.has_attribute("open");
        let depth = self.page.depth();
        self.page.open(clues)?;
        if self.page.is_hidden() {
            self.skip(element);
        } else {
            self.children(element, name == "slot", style.as_ref(), inherited)?;
        }
        self.page.close_to(depth);
        Ok(())
    }

    fn children(
        &mut self,
        element: &Element,
        is_slot: bool,
        style: Option<&Style>,
        inherited: Inherited,
    ) -> Result<(), Error> {
        let slot = is_slot.then(|| element.dyn_ref::<HtmlSlotElement>()).flatten();
        if let Some(assigned) = slot.map(HtmlSlotElement::assigned_nodes).filter(|nodes| nodes.length() > 0) {
            return assigned.iter().try_for_each(|node| self.node(node.unchecked_ref(), style, inherited));
        }
        let mut next = element.shadow_root().map_or_else(|| element.first_child(), |root| root.first_child());
        while let Some(node) = next {
            self.node(&node, style, inherited)?;
            next = node.next_sibling();
        }
        Ok(())
    }

    fn skip(&mut self, node: &Node) {
        self.places.skip(node.unchecked_ref::<Uncopied>().text_content().length());
    }

    fn add_attributes(&self, element: &Element, clues: &mut Clues, has_computed_style: bool) {
        let count = ATTRIBUTES.len() - if has_computed_style { 2 } else { 0 };
        for (name, key) in ATTRIBUTES.iter().zip(&self.attribute_names).take(count) {
            let Some(attribute) = Attribute::named(name.as_bytes()) else { continue };
            if attribute == Attribute::Href {
                // An address is long, and only its presence matters.
                if clues.tag == Tag::Anchor && element.has_attribute(name) {
                    clues.add(attribute, b"");
                }
            } else if let Some(value) = element.unchecked_ref::<Uncopied>().attribute(key) {
                clues.add(attribute, value.as_bytes());
            }
        }
    }
}
