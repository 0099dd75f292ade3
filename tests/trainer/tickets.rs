//! A made-up corpus of repair tickets. The sentences that their summaries draw on lie anywhere but at the top.

use serde_json::json;

const PARTS: [&str; 10] =
    ["pump", "valve", "boiler", "sensor", "conveyor", "compressor", "gearbox", "fan", "relay", "filter"];
const PLACES: [&str; 8] = ["dairy", "bakery", "brewery", "laundry", "foundry", "sawmill", "cannery", "depot"];
const DAYS: [&str; 5] = ["Monday", "Tuesday", "Wednesday", "Thursday", "Friday"];

const CHATTER: [&str; 12] = [
    "A caller from the PLACE asked about the PART on DAY.",
    "Our van reached the PLACE a little late on DAY morning.",
    "The night shift at the PLACE had left some notes about a PART.",
    "Somebody wondered whether the old PART had ever been painted.",
    "Parking near the PLACE was hard to find on DAY.",
    "The manual for the PART turned up behind a cupboard.",
    "A trainee watched while the PART was being photographed.",
    "The manager of the PLACE was away until DAY.",
    "Coffee was offered while we waited for the keys to the PLACE.",
    "Another firm had looked at a similar PART years ago.",
    "The weather on DAY made the yard of the PLACE slippery.",
    "Two visitors toured the PLACE and admired the PART.",
];
/// In order of their claim to a place in the summary.
const FINDINGS: [&str; 4] = [
    "The root cause was a cracked seal inside the main PART.",
    "Engineers fixed the fault by fitting a new PART on DAY.",
    "Production at the PLACE stopped for six hours in total.",
    "Monthly inspections of every PART should prevent further failures.",
];

pub struct Ticket {
    pub text: String,
    pub summary: String,
}

/// Tickets whose summaries have from one to four `findings`.
pub fn tickets(count: usize, findings: usize, seed: u64) -> Vec<Ticket> {
    let mut rng = fastrand::Rng::with_seed(seed);
    let ticket = |_| {
        let mut fill = |pattern: &str| {
            let slots = [("PART", &PARTS[..]), ("PLACE", &PLACES), ("DAY", &DAYS)];
            slots
                .iter()
                .fold(pattern.to_owned(), |text, (slot, words)| text.replace(slot, words[rng.usize(..words.len())]))
        };
        let (mut sentences, found) = (CHATTER.map(&mut fill).to_vec(), FINDINGS.map(&mut fill));
        rng.shuffle(&mut sentences);
        found.iter().for_each(|finding| sentences.insert(rng.usize(3..=sentences.len()), finding.clone()));
        Ticket { text: sentences.join(" "), summary: found[..findings].join(" ") }
    };
    (0..count).map(ticket).collect()
}

/// The same tickets in a language that no model has seen: each Latin letter becomes a Cyrillic one.
pub fn translated(tickets: &[Ticket]) -> Vec<Ticket> {
    let letter = |c: char| match c {
        'a'..='z' => char::from_u32('а' as u32 + (c as u32 - 'a' as u32)).unwrap(),
        'A'..='Z' => char::from_u32('А' as u32 + (c as u32 - 'A' as u32)).unwrap(),
        _ => c,
    };
    let translate = |text: &str| text.chars().map(letter).collect();
    tickets.iter().map(|ticket| Ticket { text: translate(&ticket.text), summary: translate(&ticket.summary) }).collect()
}

pub fn json_lines(tickets: &[Ticket]) -> String {
    tickets.iter().map(|ticket| format!("{}\n", json!({ "text": ticket.text, "summary": ticket.summary }))).collect()
}

pub fn csv(header: &str, tickets: &[Ticket]) -> String {
    let rows = tickets.iter().map(|ticket| format!("\"{}\",\"{}\"\n", ticket.text, ticket.summary));
    format!("{header}\n{}", rows.collect::<String>())
}
