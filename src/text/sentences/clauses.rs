//! Laws and contracts spread one sentence over a lead-in and numbered clauses. This puts short ones back together.

use super::{Passage, Unit};
use crate::text::openings::Marker;
use crate::text::sketch::{Ending, Sketch};

const MOST_JOINED_WORDS: usize = 70;

/// Joins each lead-in to all its clauses if they are short, or else to the first.
pub fn join(sketch: &Sketch, passages: &[Passage], units: &mut Vec<Unit>) {
    let (mut read, mut kept) = (0, 0);
    while read < units.len() {
        let last = last_clause(passages, units, read);
        let mut unit = units[read].clone();
        if last > read {
            unit.text.end = units[last].text.end;
            unit.words = sketch.count_words(unit.text.clone());
            unit.ending = units[last].ending;
            unit.is_halved = units[read..=last].iter().any(|part| part.is_halved);
            unit.is_clause = true;
        }
        units[kept] = unit;
        (read, kept) = (last + 1, kept + 1);
    }
    units.truncate(kept);
}

/// The last of the units that the one at `first` takes in, which may be itself.
fn last_clause(passages: &[Passage], units: &[Unit], first: usize) -> usize {
    if units[first].ending != Ending::LeadIn {
        return first;
    }
    let (mut words, mut last) = (units[first].words, first);
    for (index, unit) in units.iter().enumerate().skip(first + 1) {
        let passage = &passages[unit.passage];
        words += unit.words + 1;
        if passage.marker != Some(Marker::Clause)
            || !unit.opens_passage
            || !unit.is_lower_case && unit.ending == Ending::Stop && index == first + 1
            || words > MOST_JOINED_WORDS
        {
            break;
        }
        match unit.ending {
            Ending::Stop => return index,
            Ending::Pause if last == first => last = index,
            _ => {}
        }
    }
    last
}
