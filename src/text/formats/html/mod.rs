//! HTML: tokens become a [`Page`], the page's runs become paragraphs, and those of the article become blocks.

mod article;
mod clues;
mod nesting;
mod page;
mod paragraphs;
mod tags;
mod titles;
mod tokens;

pub use clues::{Attribute, Clues};
pub use page::{MAX_DEPTH, Page};
pub use paragraphs::Extent;
pub use tags::Tag;

use crate::Error;
use crate::text::Blocks;

#[inline(never)]
pub fn read(input: &str) -> Result<Blocks, Error> {
    let mut page = Page::default();
    let html = input.trim_start_matches('\u{FEFF}');
    page.html(html, input.len() - html.len())?;
    Ok(page.into_blocks(Extent::Article))
}
