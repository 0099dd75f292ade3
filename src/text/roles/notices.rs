//! Cookie, subscription and sharing notices. What marks them is not their subject but their voice: the site speaks to
//! its reader. An article about cookies or subscriptions speaks of others, or puts such words in quotation marks.

use crate::text::lexicon::{Key, Lexicon, split_word, words};
use crate::text::sentences::Unit;

const MOST_NOTICE_WORDS: usize = 120;
const MOST_SENTENCE_WORDS: usize = 60;
/// So many passages at each end of a document are read in full. Elsewhere a sentence has to open like a notice.
const EDGE_PASSAGES: usize = 3;
/// A title, a byline and a date may push a notice further down than that.
const MASTHEAD_BYTES: usize = 300;

static OPENERS: Lexicon<64> = Lexicon::new(
    "we_use we_also_use we_and we_value this_site this_website this_article_is our_journalism by_continuing by_clicking
     by_using by_signing you_have you_ve please already all_rights want enjoying to_continue if_you_are_not",
);
static COMMANDS: Lexicon<64> = Lexicon::new(
    "subscribe sign log register click tap follow share like get join support become donate download accept manage
     enable disable upgrade unlock start try cancel read learn find stay enjoy help continue choose select never",
);
/// Phrases that only a notice has.
static SURE: Lexicon<256> = Lexicon::new(
    "we_use_cookies site_uses_cookies website_uses_cookies partners_use_cookies our_use_of_cookies our_cookie_policy
     our_cookies_policy our_privacy_policy our_privacy_notice we_and_our_partners we_value_your_privacy
     we_also_use_cookies your_cookie_settings your_cookie_preferences our_newsletter our_newsletters
     our_free_newsletter our_daily_newsletter our_weekly_newsletter straight_to_your_inbox already_a_subscriber
     already_have_an_account your_free_articles your_free_trial free_articles_remaining free_articles_left
     sign_up_for_our sign_up_to_our our_journalism your_ad_blocker follow_us_on like_us_on share_this_article share_this_story share_this_post
     all_rights_reserved not_the_intended_recipient please_enable_javascript for_subscribers_only to_continue_reading",
);
/// Phrases that make a notice of a command.
static CALLS: Lexicon<128> = Lexicon::new(
    "subscribe_now subscribe_today subscribe_to_our sign_up_now sign_up_today sign_up_here click_here unlimited_access
     unlimited_digital cancel_anytime cancel_any_time cancel_at_any accept_all accept_cookies become_a_subscriber
     share_on on_twitter on_facebook our_app keep_reading your_inbox",
);
/// Parts of the words that name what a notice is for.
const SUBJECTS: [&str; 11] = [
    "ookie",
    "ubscri",
    "ewsletter",
    "ournalism",
    "aywall",
    "rivacy",
    "ersonalised",
    "ersonalized",
    "nlimited",
    "inbox",
    "blocker",
];
static TOPICS: Lexicon<128> = Lexicon::new(
    "cookie cookies consent privacy personalise personalize personalised personalized advertising ads analytics browsing
     preferences settings accept agree clicking continuing traffic partners tracking experience services marketing
     subscribe subscription subscriber subscribers subscribing newsletter newsletters inbox unsubscribe journalism
     paywall unlimited cancel trial offer access donate donation readers support month articles account today",
);
static TO_THE_READER: Lexicon<32> = Lexicon::new("you your please this_site this_website our_site our_website");
static FROM_THE_SITE: Lexicon<8> = Lexicon::new("we our us");

#[derive(Default, Clone, Copy)]
struct Reading {
    is_notice: bool,
    addresses_reader: bool,
    speaks_as_site: bool,
    topics: usize,
}

/// The indices of the units that are notices.
#[inline(never)]
pub fn find(sketch: &str, units: &[Unit]) -> Vec<usize> {
    let mut notices = Vec::new();
    let last_passage = units.last().map_or(0, |unit| unit.passage);
    let (mut first, mut passages) = (0, 0);
    let text = |unit: &Unit| &sketch[unit.text.clone()];
    for group in units.chunk_by(|a, b| a.passage == b.passage) {
        let indices = first..first + group.len();
        first = indices.end;
        let words: usize = group.iter().map(|unit| unit.words).sum();
        let is_short = words <= MOST_NOTICE_WORDS;
        let at_edge = group[0].passage < EDGE_PASSAGES
            || group[0].text.start < MASTHEAD_BYTES
            || group[0].passage + EDGE_PASSAGES > last_passage;
        let is_suspect = |unit: &&Unit| {
            unit.words <= MOST_SENTENCE_WORDS && (at_edge && is_short || opens_like_a_notice(text(unit)))
        };
        let whole = group.iter().filter(is_suspect).fold(Reading::default(), |so_far, unit| so_far.and(text(unit)));
        let passage = group[0].text.start..group[group.len() - 1].text.end;
        if at_edge && is_short && whole.addresses_reader && whole.topics >= 2 && is_off_topic(sketch, passage) {
            notices.extend(indices);
        } else if whole.is_notice {
            let belongs = |unit: &Unit| {
                let reading = Reading::default().and(text(unit));
                let has_voice = reading.addresses_reader || reading.speaks_as_site;
                reading.is_notice || has_voice && (is_short || reading.topics > 0)
            };
            let is_mostly =
                group.iter().filter(|unit| belongs(unit)).map(|unit| unit.words).sum::<usize>() * 2 >= words;
            notices.extend(indices.filter(|&index| is_short && is_mostly || belongs(&units[index])));
        } else {
            continue;
        }
        passages += 1;
    }
    // A privacy policy is made of such sentences, and there they are the text.
    if passages >= 5 && notices.len() * 3 > units.len() {
        notices.clear();
    }
    notices
}

fn opens_like_a_notice(text: &str) -> bool {
    let (first, rest) = split_word(text);
    let first = Key::of(first);
    COMMANDS.has_key(first) || OPENERS.opens_with(first, rest)
}

/// Whether a passage names one of the subjects of notices, which the rest of the document all but ignores.
#[inline(never)]
fn is_off_topic(sketch: &str, passage: std::ops::Range<usize>) -> bool {
    SUBJECTS.iter().any(|subject| {
        let elsewhere = sketch[..passage.start].matches(subject).chain(sketch[passage.end..].matches(subject));
        sketch[passage.clone()].contains(subject) && elsewhere.take(2).count() < 2
    })
}

impl Reading {
    /// This reading with one more sentence in it.
    fn and(self, text: &str) -> Self {
        if text.starts_with(['"', '\'']) {
            return self;
        }
        let is_command = COMMANDS.has(split_word(text).0);
        let mut reading = Self { addresses_reader: self.addresses_reader || is_command, ..self };
        for unquoted in text.split('"').step_by(2) {
            let mut words = words(unquoted);
            while let Some(word) = words.next() {
                if matches!(word, "said" | "says" | "told" | "wrote") {
                    return self;
                }
                let (key, rest) = (Key::of(word), words.rest);
                reading.is_notice |= SURE.opens_with(key, rest) || is_command && CALLS.opens_with(key, rest);
                reading.addresses_reader |= TO_THE_READER.opens_with(key, rest);
                reading.speaks_as_site |= FROM_THE_SITE.has_key(key);
                reading.topics += usize::from(TOPICS.has_key(key));
            }
        }
        reading
    }
}
