use super::{document, sentences};
use crate::text::measure::separator;
use crate::text::{Format, Role, Tokens, count_words, read};

/// Each case has a bar wherever a sentence ends.
#[track_caller]
fn assert_cuts(cases: &[&str]) {
    for case in cases {
        let expected: Vec<_> = case.split('|').map(str::trim).collect();
        assert_eq!(sentences(&case.replace('|', "")), expected);
    }
}

#[test]
fn abbreviations_and_initials_do_not_end_sentences() {
    assert_cuts(&[
        "Dr. Okoro met Mr. J. R. Vale at 5 p.m. on Jan. 3.| They paid $3.50 for No. 7.",
        "She left the U.S.| The U.S. Army kept her file.",
        "Lee et al. (2019) showed it, cf. Fig. 2.| Others, e.g. Ruiz, did not.",
        "He works at Acme Inc. in St. Louis.| He used to be at Bolt Ltd.| It closed.",
        "Cells grew for 2 h.| E. coli needs vitamin B.| Yeast does not.",
        "The dose was 5 mg/L.| Patients slept well.| mRNA levels fell.",
        "Bring rope, nails, etc. to the barn.| Bring lunch, water, etc.| Nobody will sell any.",
    ]);
}

#[test]
fn dots_in_ellipses_and_addresses_do_not_end_sentences() {
    assert_cuts(&[
        "It was . . . odd . . . to see.| Then he left . . . .| We stayed… and waited…| Nothing came.",
        "See www.example.org/a.b?x=1.| Write to ann.lee@example.org.| Version 2.10.1 is out.",
        "We sell to Bingo! in the spring.| Is that so?| Yes!",
    ]);
}

#[test]
fn short_quotations_and_brackets_stay_whole() {
    assert_cuts(&[
        "\"We lost. We will be back,\" she said.| \"Why?\" Tom asked.| Nobody answered.",
        "'The players' bus was late. We left,' he said.| It's the '90s again.| James' dog ran off.",
        "The road is shut (it flooded. Again!) until May.| (Nobody knows why.)| Use the bridge.",
        "Il a dit : « C'est fini. »| Nous sommes partis.",
    ]);
}

#[test]
fn a_lost_space_between_sentences_is_found() {
    assert_cuts(&[
        "The vote passed.|The mayor signed it.",
        "They voted to shut the bridge.|Engineers found cracks on Monday.|Will it open in 2031?|Drivers hope so.",
        "Call System.Exit to stop, or see example.org/a.The end.",
        "The shop then moved to Example.Com and wrote to Prof.Vale about the U.S.Army contract.",
        "The program then calls fmt.Println once, and keeps a time.Duration for each row.",
        "After close() you can still make a widget.Frame for each row.",
    ]);
}

#[test]
fn a_bare_citation_number_lies_between_sentences() {
    let cited = "Asthma is common in children.1 Steroids help most (about 80%).2-5,9 Few trials cover COPD.12";
    assert_eq!(
        sentences(cited),
        ["Asthma is common in children.", "Steroids help most (about 80%).", "Few trials cover COPD."]
    );
    assert_cuts(&["The notice headed Version 2.1 Released is in Vol.3 Part B, next to libc.so.6 Notes."]);
}

#[test]
fn legal_and_scientific_citations_stay_whole() {
    assert_cuts(&[
        "It relies on Ames v. Bd. Educ., 118 Fed. Appx. 402 (4th Cir. 2005).| That case is old.",
        "See Mass. Gen. Laws ch. 93A and Tex. Prop. Code Ann. § 92.103.| Both require a refund.",
        "Fed. R. Civ. P. 12 applies, as Orr v. Mass. Mut. Life Ins. Co., 473 U.S. 134, held.| Orr lost.",
        "It is in 110 Harv. L. Rev. 689 and in J. Mol. Evol. 27.| Nobody read it.",
        "We met in Paris.| Fig. 2 shows the route to Mr. Vale.| 40 people came to Texas.| Ames v. Orr was cited.",
        "We grew Bacillus sp. K12 and Vitis vinifera cv. Merlot with Candida spp.| Samples were dried.",
    ]);
}

#[test]
fn a_letter_that_labels_a_thing_is_no_initial() {
    assert_cuts(&[
        "It blocks protein kinase C.| Treated cells rest in solution A.| Controls grew in buffer B.| Cells were few.",
        "The ward was led by C. Whitlock and by nurse J. Adams, and the novelist E. Peters praised it, said Anna C. Reed of the trust.",
    ]);
}

#[test]
fn the_document_shows_its_own_abbreviations() {
    assert_cuts(&[
        "We wrote to Amt. Berg in May.| The reply of the Amt., when it came, was short.",
        "Ask kpt. Berg or kpt. Lund.| Then ask kpt. Holm.",
        "It has an app.| Drivers like the app.| Cyclists want the app.| Walkers use no app at all.",
    ]);
}

#[test]
fn a_speech_tag_stays_with_its_question() {
    assert_cuts(&[
        "“Who left the lamp lit?” Mrs. Aldous demanded.| “Me?” I stammered.| Nobody moved.",
        "She asked, “Who left the gate open?”| Mrs. Aldous called the dog.| “Run!”| Tom took the stairs.",
    ]);
}

#[test]
fn other_languages_have_their_own_stops() {
    assert_cuts(&[
        "Am 3. Oktober sprach Dr. Maier z. B. über das 19. Jahrhundert.| Es kamen ca. 300 Gäste.| „Das ist gut.“| Alle gingen.",
        "El Sr. García llegó a EE. UU. en 2001.| ¿Quién lo sabía?| ¡Nadie lo sabía!",
        "В 2010 г. в г. Туле жил А. С. Иванов.| Он купил хлеб и т. д.| Это стоило 5 тыс. руб.| Всё было хорошо.",
        "Ieri il dott. Ferri e l'ing. Neri hanno visto il sig. Rossi.| Han satte sig.| Lars gick hem.",
        "Dhr. Verbeek en mevr. De Wit openen bijv. Huis Ter Duin.| Het dak is nieuw.",
        "Szkoła im. Jana Kota stoi przy ul. Lipowej i ma ok. 300 uczniów.| Uczy tam mgr inż. Nowak.",
        "Πότε ανοίγει το Lidl;| Ανοίγει στις 9.| Γιατί\u{37E}| Κανείς δεν ξέρει.",
        "We measured TNF-α; IL-6 was too low.| You sold it⁈| It was mine‼| Who bought it‽| Tell me.",
        "ذهب الولد إلى المدرسة.| هل عاد مبكرا؟| نعم عاد مع د. أحمد في المساء.",
        "राम आज स्कूल गया।| क्या वह घर आया?| डॉ. शर्मा ने कहा कि वह ठीक है।",
        "今天天气很好，我们去公园。|他说：“我不去了。你们去吧！”|价格是3.5元吗？|是的，就是这样。",
        "今日は晴れです。|彼は「行きません。」と言った。|本当にそうですか？",
    ]);
    assert_eq!(separator("他说：“好。”", "大家都走了。"), "");
    assert_eq!(separator("It means 山.", "We climbed it."), " ");
}

#[test]
fn lists_on_one_line_are_cut_and_lose_their_markers() {
    let items = ["Open the box", "Take out the lamp", "Plug it in"];
    assert_eq!(sentences("1. Open the box 2. Take out the lamp 3. Plug it in"), items);
    assert_eq!(sentences("1) Open the box 2) Take out the lamp 3) Plug it in"), items);
    assert_eq!(sentences("• Open the box • Take out the lamp • Plug it in"), items);
    assert_eq!(sentences("Do this: 1. Open it. 2. Shut it."), ["Do this:", "Open it.", "Shut it."]);
    assert_cuts(&["The score rose to 1.| Then it rose to 2.| Nobody cheered."]);
}

#[test]
fn citation_marks_are_outside_the_span_and_unseen_by_the_model() {
    let cited =
        document("Tides turn twice a day.[12][13] The moon [3, 4] pulls them [5].[citation needed] It is far.²");
    let clean = document("Tides turn twice a day. The moon pulls them. It is far.");
    assert_eq!(
        super::texts(&cited, |_| true),
        ["Tides turn twice a day.", "The moon [3, 4] pulls them [5].", "It is far."]
    );
    assert_eq!(Tokens::new(&cited).tokens, Tokens::new(&clean).tokens);
    assert_eq!(cited.sentences[1].words, 4);
}

#[test]
fn a_short_lead_in_takes_its_clauses() {
    let law = "(a) Duties. The warden shall—\n\n(1) keep the harbour lit; and\n\n(2) log every ship.\n\n(b) Fees are due in May.";
    let joined = "The warden shall— (1) keep the harbour lit; and (2) log every ship.";
    assert_eq!(super::prose(law), [joined, "Fees are due in May."]);
}

#[test]
fn run_ons_are_cut_into_readable_units() {
    let captions =
        "so today we repot a fern and the first thing you need is a pot a little bigger than the old one ".repeat(9);
    for run_on in [captions, "一二三四五六七八九十".repeat(60), "one more item, ".repeat(90)] {
        let units = sentences(&run_on);
        assert!(units.len() >= 4 && units.iter().all(|unit| (4..=90).contains(&count_words(unit))), "{units:?}");
        assert_eq!(units.concat().replace(' ', ""), run_on.replace(' ', ""));
    }
}

#[test]
fn lines_are_taken_as_they_are() {
    let document = read("Title\r\n\n - Two here. Both stay.[1] \n42", Format::Lines).unwrap();
    let prose = super::texts(&document, |sentence| sentence.role == Role::Prose);
    assert_eq!(prose, ["Title", "- Two here. Both stay.[1]", "42"]);
}
