//! Cookie, subscription and sharing notices. What marks them is not their subject but their voice: the site speaks to
//! its reader. An article about cookies or subscriptions speaks of others, or puts such words in quotation marks.

use crate::text::lexicon::{Key, Lexicon, split_word, words};
use crate::text::sentences::Unit;

const MOST_NOTICE_WORDS: usize = 120;
/// So many passages at each end of a document are read in full. Elsewhere a sentence has to open like a notice.
const EDGE_PASSAGES: usize = 3;

static OPENERS: Lexicon<64> = Lexicon::new("we this our by you your please already if to for all some want enjoying");
static COMMANDS: Lexicon<128> = Lexicon::new(
    "subscribe sign log register click tap follow share like get join support become donate download accept manage enable
     disable upgrade unlock start try cancel read learn find see stay enjoy help continue choose select never don",
);
/// Phrases that only a notice has.
static SURE: Lexicon<256> = Lexicon::new(
    "we_use_cookies site_uses_cookies website_uses_cookies partners_use_cookies we_use_essential our_use_of_cookies
     our_cookie_policy our_cookies_policy our_privacy_policy our_privacy_notice our_terms_of we_and_our_partners
     we_value_your_privacy we_also_use_cookies about_your_privacy your_cookie_settings your_cookie_preferences
     our_newsletter our_newsletters our_free_newsletter our_daily_newsletter our_weekly_newsletter to_your_inbox
     already_a_subscriber already_have_an_account your_free_articles your_free_trial free_articles_remaining
     our_journalism your_ad_blocker follow_us_on like_us_on share_this_article share_this_story share_this_post
     all_rights_reserved the_intended_recipient please_enable_javascript for_subscribers_only to_continue_reading",
);
/// Phrases that make a notice of a command.
static CALLS: Lexicon<128> = Lexicon::new(
    "subscribe_now subscribe_today subscribe_to subscribe_for sign_up_for sign_up_now sign_up_today sign_up_here click_here
     unlimited_access unlimited_digital cancel_anytime cancel_any_time cancel_at_any accept_all accept_cookies
     become_a_subscriber become_a_member share_on on_twitter on_facebook our_app keep_reading",
);
static TOPICS: Lexicon<256> = Lexicon::new(
    "cookie cookies consent privacy personalise personalize personalised personalized advertising ads analytics browsing
     preferences settings accept agree clicking continuing traffic partners tracking experience
     subscribe subscription subscriber subscribers subscribing newsletter newsletters inbox unsubscribe journalism
     unlimited cancel trial offer access donate donation readers support month articles",
);
static VOICE: Lexicon<16> = Lexicon::new("we our us you your please");

#[derive(Default)]
struct Reading {
    is_notice: bool,
    has_voice: bool,
    topics: usize,
    names_cookies_or_subscribing: bool,
    speaks_as_site: bool,
    addresses_reader: bool,
}

/// The indices of the units that are notices.
pub fn find(sketch: &str, units: &[Unit], is_transcript: bool) -> Vec<usize> {
    let mut notices = Vec::new();
    let last_passage = units.last().map_or(0, |unit| unit.passage);
    let (mut first, mut passages) = (0, 0);
    for group in units.chunk_by(|a, b| a.passage == b.passage) {
        let text = |unit: &Unit| &sketch[unit.text.clone()];
        let is_short = group.iter().map(|unit| unit.words).sum::<usize>() <= MOST_NOTICE_WORDS;
        let at_edge = group[0].passage < EDGE_PASSAGES || group[0].passage + EDGE_PASSAGES > last_passage;
        let is_suspect = |unit: &&Unit| {
            let opener = split_word(text(unit)).0;
            unit.words <= 60
                && (at_edge && is_short
                    || COMMANDS.has(opener)
                    || (is_short || at_edge) && !is_transcript && OPENERS.has(opener))
        };
        let (mut is_sure, mut whole) = (false, Reading::default());
        for reading in group.iter().filter(is_suspect).map(|unit| read(text(unit))) {
            is_sure |= reading.is_notice;
            whole.topics += reading.topics;
            whole.names_cookies_or_subscribing |= reading.names_cookies_or_subscribing;
            whole.speaks_as_site |= reading.speaks_as_site;
            whole.addresses_reader |= reading.addresses_reader;
        }
        let is_evident = at_edge
            && is_short
            && whole.topics >= 4
            && whole.names_cookies_or_subscribing
            && whole.speaks_as_site
            && whole.addresses_reader;
        if is_sure || is_evident {
            passages += 1;
            let belongs = |unit: &Unit| {
                let reading = read(text(unit));
                reading.is_notice
                    || is_short && (reading.has_voice || reading.topics > 0)
                    || reading.has_voice && reading.topics > 0
            };
            notices.extend((first..).zip(group).filter(|(_, unit)| belongs(unit)).map(|(index, _)| index));
        }
        first += group.len();
    }
    // A privacy policy is made of such sentences, and there they are the text.
    if passages >= 4 && notices.len() * 3 > units.len() {
        notices.clear();
    }
    notices
}

fn read(text: &str) -> Reading {
    let mut reading = Reading::default();
    if text.starts_with(['"', '\'']) {
        return reading;
    }
    let is_command = COMMANDS.has(split_word(text).0);
    reading.has_voice = is_command;
    reading.addresses_reader = is_command;
    for unquoted in text.split('"').step_by(2) {
        // The phrases of one to four words that end at the current one.
        let mut phrases = [Key::EMPTY; 4];
        for word in words(unquoted) {
            phrases = [Key::of(word), phrases[0].then(word), phrases[1].then(word), phrases[2].then(word)];
            if matches!(word, "said" | "says" | "told" | "wrote") {
                return Reading::default();
            }
            reading.is_notice |=
                phrases[1..].iter().any(|&phrase| SURE.has_key(phrase) || is_command && CALLS.has_key(phrase));
            if VOICE.has_key(phrases[0]) {
                reading.has_voice = true;
                *(if word.len() > 2 && word != "our" && word != "Our" {
                    &mut reading.addresses_reader
                } else {
                    &mut reading.speaks_as_site
                }) = true;
            } else if TOPICS.has_key(phrases[0]) {
                reading.topics += 1;
                reading.names_cookies_or_subscribing |=
                    ["ookie", "ubscri", "ewslet"].iter().any(|stem| word[1..].starts_with(stem));
            }
        }
    }
    reading
}
