//! Pages that React streams. A slow part leaves a placeholder, and comes at the end of the page in a hidden element
//! that a script then moves there.

use super::clues::HIDDEN;
use super::{Clues, Page, Tag};
use crate::Error;

/// What is known of the streamed parts so far.
#[derive(Default)]
pub(super) struct Streaming {
    /// For each part's number, the element that holds its placeholder, or 0.
    hosts: Vec<usize>,
    /// Each part's element and its host.
    moves: Vec<(usize, usize)>,
    /// Within what is shown while a part loads: the depth outside it, and how many boundaries are open.
    fallback: Option<(usize, usize)>,
}

/// The number, from 1, in an id such as `S:1f`, which a part shares with its placeholder `B:1f` or `P:1f`.
#[inline(never)]
pub fn part_number(id: &[u8]) -> Option<u16> {
    let colon = id.iter().rposition(|&byte| byte == b':').filter(|&at| matches!(id[..at], [.., b'S' | b'B' | b'P']))?;
    u16::from_str_radix(str::from_utf8(&id[colon + 1..]).ok()?, 16).ok()?.checked_add(1)
}

impl Page {
    /// Notes a placeholder or a part that is about to open, and shows the part.
    #[inline(never)]
    pub(super) fn open_streamed(&mut self, clues: &mut Clues) {
        let number = usize::from(clues.streamed_part);
        let hosts = &mut self.streaming.hosts;
        hosts.resize(hosts.len().max(number + 1), 0);
        if clues.tag == Tag::Unseen {
            hosts[number] = self.stack.iter().rev().find_map(|open| open.element).unwrap_or(0);
        } else if !self.is_hidden() {
            clues.marks &= !HIDDEN;
            self.streaming.moves.push((self.elements.len(), self.streaming.hosts[number]));
        }
    }

    /// Hides a stand-in such as "Loading", if `html` ends in one of the comments that React puts around it.
    #[inline(never)]
    pub(super) fn read_boundary(&mut self, html: &[u8]) -> Result<(), Error> {
        let starts_fallback = html.ends_with(b"<!--$?-->");
        self.streaming.fallback = match self.streaming.fallback {
            Some((depth, 1)) if html.ends_with(b"<!--/$-->") => {
                self.close_to(depth);
                None
            }
            Some((depth, open)) if html.ends_with(b"<!--/$-->") => Some((depth, open - 1)),
            Some((depth, open)) if starts_fallback || html.ends_with(b"<!--$-->") => Some((depth, open + 1)),
            None if starts_fallback => {
                self.open(Clues { marks: HIDDEN, ..Clues::new(b"") })?;
                Some((self.depth() - 1, 1))
            }
            unchanged => unchanged,
        };
        Ok(())
    }

    /// Moves each part into its host, so that the article is sought in the tree that a browser would show. The text
    /// stays in the input's order.
    pub(super) fn move_streamed_parts(&mut self) {
        if !self.streaming.moves.is_empty() {
            self.streaming.moves.iter().for_each(|&(part, host)| self.elements[part].parent = host);
            self.restore_document_order();
        }
    }

    /// Numbers the elements again, so that each is followed by all its descendants.
    #[inline(never)]
    fn restore_document_order(&mut self) {
        let count = self.elements.len();
        let mut sizes = vec![1; count];
        for index in (1..count).rev() {
            sizes[self.elements[index].parent] += sizes[index];
        }
        // Each element's new index, and that of its next child.
        let (mut places, mut next) = (vec![0; count], vec![1; count]);
        let mut ordered = self.elements.clone();
        for (index, &(mut element)) in self.elements.iter().enumerate().skip(1) {
            places[index] = next[element.parent];
            next[element.parent] += sizes[index];
            next[index] = places[index] + 1;
            (element.parent, element.block) = (places[element.parent], places[element.block]);
            ordered[places[index]] = element;
        }
        self.elements = ordered;
        self.runs.iter_mut().for_each(|run| run.element = places[run.element]);
    }
}
