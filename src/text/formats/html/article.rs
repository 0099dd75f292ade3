//! Finds a page's article: the element in which prose is most concentrated, less the asides within it.
//!
//! Names never rule an element out, since pages wrap their articles in the likes of `content-sidebar`. They discount
//! what is inside, so that the article loses only to prose that is under fewer such names.

use super::clues::{BODY, CHROME, DOUBTFUL, MAIN, SILENT};
use super::output::Extent;
use super::page::Element;
use super::paragraphs::Paragraph;
use super::{Clues, Tag};
use std::ops::Range;

/// A paragraph's first bytes earn nothing, since labels and datelines have as many.
const FREE_BYTES: usize = 20;
/// What a paragraph earns if it does not end as a sentence does.
const UNFINISHED: f32 = 0.5;
/// What prose counts for when it is boxed apart from its neighbours.
const BOXED: f32 = 0.6;
const UNDER_DOUBTFUL: f32 = 0.25;
const UNDER_CHROME: f32 = 0.04;
/// A doubtful element with this share of the prose of the one around it is the same doubt again.
const SAME_PROSE: f32 = 0.7;
/// The gain for being under an element that says it is the article, or that it is the main content.
const UNDER_CLAIM: f32 = 2.0;
/// An element with the page's title and this share of its prose wraps the article, whatever its name.
const WRAPPER_SHARE: f32 = 0.3;
/// What a byte of links takes from an element, beside what a byte of prose gives.
const LINK_WEIGHT: f32 = 3.0;
/// An element is running text if this share of its prose is in paragraphs of its own.
const RUNNING_SHARE: f32 = 0.6;
const CAPTION_BYTES: f32 = 300.0;
/// Paragraphs with this share of an element's prose are too much to leave for the box beside them.
const LEAD_SHARE: f32 = 0.1;

/// What is known of an element and everything in it.
#[derive(Clone, Copy, Default)]
struct Part {
    /// The index after its last descendant.
    end: usize,
    has_title: bool,
    /// The worth of all its prose.
    all_prose: f32,
    is_aside: bool,
    /// The rest leave its asides out.
    paragraphs: u32,
    prose: f32,
    links: f32,
    /// Those outside `p` elements.
    images: u32,
    /// `prose`, with less for what is boxed apart.
    concentration: f32,
}

/// For each element, whether its own text belongs to the article.
pub(super) fn find(elements: &[Element], paragraphs: &[Paragraph], extent: Extent) -> Vec<bool> {
    let parts = measure(elements, paragraphs);
    // A fragment or an exported document is all article, however it is boxed.
    let sets_apart = |element: &Element| {
        element.clues.marks & (MAIN | BODY | CHROME | DOUBTFUL) != 0 || element.clues.tag == Tag::Article
    };
    let has_surroundings = parts[0].links > 0.0 || elements.iter().any(sets_apart);
    let root = match extent {
        Extent::Article if has_surroundings => best(elements, &parts),
        _ => 0,
    };
    let mut inside = vec![false; elements.len()];
    inside[root] = true;
    for index in root + 1..parts[root].end {
        inside[index] = inside[elements[index].parent] && !parts[index].is_aside;
    }
    inside
}

fn measure(elements: &[Element], paragraphs: &[Paragraph]) -> Vec<Part> {
    let mut parts = vec![Part::default(); elements.len()];
    let (mut page_prose, mut doubted_prose) = (0.0, 0.0);
    let is_doubted_paragraph =
        |clues: &Clues| clues.tag == Tag::Paragraph && clues.marks & (DOUBTFUL | CHROME | SILENT) == DOUBTFUL;
    for paragraph in paragraphs {
        let part = &mut parts[paragraph.element];
        part.paragraphs += 1;
        if paragraph.is_noise() {
            part.links += paragraph.size as f32;
        } else if paragraph.is_prose() {
            let bytes = (paragraph.size - paragraph.noise).saturating_sub(FREE_BYTES).max(1) as f32;
            let worth = if paragraph.ends_sentence { bytes } else { bytes * UNFINISHED };
            part.prose += worth;
            page_prose += worth;
            doubted_prose += if is_doubted_paragraph(&elements[paragraph.element].clues) { worth } else { 0.0 };
        }
    }
    for (index, element) in elements.iter().enumerate().rev() {
        let (tag, marks) = (element.clues.tag, element.clues.marks);
        let mut part = parts[index];
        (part.all_prose, part.concentration, part.end) = (part.prose, part.prose, index + 1);
        part.has_title = tag == Tag::Title || marks & MAIN != 0;
        let (mut richest, mut richest_prose, mut running_prose) = (index, 0.0, part.prose);
        part.images = element.images;
        while let Some(child) = parts.get(part.end).filter(|_| elements[part.end].parent == index) {
            part.has_title |= child.has_title;
            part.all_prose += child.all_prose;
            if !child.is_aside {
                part.paragraphs += child.paragraphs;
                part.prose += child.prose;
                part.links += child.links;
                if elements[part.end].clues.tag == Tag::Paragraph {
                    running_prose += child.prose;
                } else {
                    part.images += child.images;
                }
                if child.concentration > richest_prose {
                    (richest, richest_prose) = (part.end, child.concentration);
                }
            }
            part.end = child.end;
        }
        if running_prose > part.prose * RUNNING_SHARE {
            set_captions_aside(elements, &mut parts, index + 1..part.end);
        }
        let has_lead = running_prose > part.prose * LEAD_SHARE;
        part.concentration += gather(elements, &parts, index + 1..part.end, richest, part.prose, has_lead);
        let is_wrapper = tag != Tag::Chrome && part.has_title && part.all_prose > page_prose * WRAPPER_SHARE;
        // The name of a style says nothing of the paragraphs that have it, if they are most of the page.
        let is_body_style = doubted_prose * 2.0 > page_prose && is_doubted_paragraph(&element.clues);
        part.is_aside = marks & (DOUBTFUL | CHROME | SILENT) != 0 && !is_wrapper && !is_body_style;
        parts[index] = part;
    }
    parts
}

/// Between the paragraphs of running text, a box with a picture and few words is a figure.
fn set_captions_aside(elements: &[Element], parts: &mut [Part], mut descendants: Range<usize>) {
    while !descendants.is_empty() {
        let (tag, child) = (elements[descendants.start].clues.tag, &mut parts[descendants.start]);
        child.is_aside |= can_be_article(tag) && child.prose < child.images as f32 * CAPTION_BYTES;
        descendants.start = child.end;
    }
}

/// The concentration that an element with `prose` in all gets from the children among its `descendants`.
fn gather(
    elements: &[Element],
    parts: &[Part],
    descendants: Range<usize>,
    richest: usize,
    prose: f32,
    has_lead: bool,
) -> f32 {
    let family = |index: usize| (elements[index].clues.name, elements[index].clues.family);
    let (mut loose, mut kin, mut kin_count) = (0.0, 0.0, 0);
    let mut index = descendants.start;
    while index < descendants.end {
        let child = &parts[index];
        if child.is_aside || child.prose == 0.0 {
        } else if child.paragraphs == 1 || child.prose == prose || !can_be_article(elements[index].clues.tag) {
            loose += child.concentration;
        } else if family(index) == family(richest) {
            // An article is often cut into like boxes, between pictures and advertisements.
            kin += child.concentration;
            kin_count += 1;
        } else {
            loose += child.concentration * BOXED;
        }
        index = child.end;
    }
    loose + if kin_count > 1 || has_lead || elements[richest].clues.tag == Tag::Section { kin } else { kin * BOXED }
}

fn can_be_article(tag: Tag) -> bool {
    !matches!(tag, Tag::Paragraph | Tag::Item | Tag::Definition | Tag::List | Tag::Excerpt)
}

/// The element with the best claim.
fn best(elements: &[Element], parts: &[Part]) -> usize {
    // For each element: its discount, the claims made by it and its ancestors, and the prose in the nearest aside.
    let mut standings = vec![(1.0, 0, f32::INFINITY); elements.len()];
    let (mut best, mut best_score) = (0, 0.0);
    for (index, (element, part)) in elements.iter().zip(parts).enumerate() {
        let (mut discount, mut claims, mut aside_prose) = standings[element.parent];
        let (tag, marks) = (element.clues.tag, element.clues.marks);
        if part.is_aside {
            if marks & CHROME != 0 {
                discount *= UNDER_CHROME;
            } else if part.all_prose < aside_prose * SAME_PROSE {
                discount *= UNDER_DOUBTFUL;
            }
            aside_prose = part.all_prose;
        }
        claims |= marks & (MAIN | BODY) | if tag == Tag::Article && part.has_title { BODY } else { 0 };
        standings[index] = (discount, claims, aside_prose);
        let gain = |claim| if claims & claim != 0 { UNDER_CLAIM } else { 1.0 };
        let score = part.concentration * discount * gain(MAIN) * gain(BODY) * part.prose
            / (part.prose + LINK_WEIGHT * part.links);
        if score >= best_score && score > 0.0 && (can_be_article(tag) || part.is_aside) {
            (best, best_score) = (index, score);
        }
    }
    best
}
