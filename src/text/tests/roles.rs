use super::{document, prose, texts, with_role};
use crate::text::Role;

const STORY: [&str; 2] = [
    "The council voted on Monday to close the old pool at the end of the summer season.",
    "Repairs to its roof and boilers would cost more than a new building on the same site.",
];

/// The story is all the prose there is, whether `extra` stands before it or after.
#[track_caller]
fn assert_not_prose(extras: &[&str]) {
    let story = STORY.join(" ");
    for extra in extras {
        assert_eq!(prose(&format!("{extra}\n\n{story}")), STORY, "{extra}");
        assert_eq!(prose(&format!("{story}\n\n{extra}")), STORY, "{extra}");
    }
}

#[test]
fn titles_bylines_captions_and_navigation_are_not_prose() {
    assert_not_prose(&[
        "Old pool to close",
        "Why Is the Pool Closing?",
        "## What the council decided.",
        "By Ann Lee and Bob Ray.",
        "Last updated at 10:15 on 3 May 2031.",
        "Figure 2: Visits fell every year. Bars show totals.",
        "Swimmers queue outside the pool. (Photo by Ann Lee)",
        "Home | News | Sport | Weather",
        "Back to the table of contents.",
        "Read more: The library is closing too.",
    ]);
    assert_eq!(with_role(&format!("Old pool to close\n{}", STORY[0]), Role::Heading), ["Old pool to close"]);
}

#[test]
fn tables_code_and_references_are_not_prose() {
    assert_not_prose(&[
        "| Year | Note |\n|---|---|\n| 2030 | The roof leaked all year. |",
        "```\nThis line is printed first.\n```",
        "for (lane = 0; lane < 6; lane++) {\n    total += swimmers[lane];\n}",
        "1 Why the pool is closing . . . . . . . . 1\n2 What it would cost to mend. . . . . . . 12\nIndex.......... xiv",
        "Okoro, A. (2011). Pools are good for towns. Journal of Baths, 3, 1-10.",
        "[1] A. Okoro. Pools are good for towns. Baths Press, 2011.",
    ]);
}

#[test]
fn credits_and_terms_are_not_prose_where_they_end_a_document() {
    let (story, terms) = (STORY.join(" "), "You may copy this for any purpose.");
    assert_eq!(prose(&format!("{story}\n\nContributing\n\nSend us a patch.\n\nLicense\n\n{terms}")), STORY);
    assert_eq!(prose(&format!("License\n\n{terms}\n\nReasons\n\n{story}")), [terms, STORY[0], STORY[1]]);
    assert_eq!(prose(&format!("{terms}\n\nLicense\n\n{story}")), [terms, STORY[0], STORY[1]]);
}

#[test]
fn notices_are_not_prose() {
    assert_not_prose(&[
        "We use cookies to improve your visit. By continuing, you agree to this. Manage your choices below.",
        "This website stores cookies for marketing and analytics. Staying here counts as consent.",
        "Enjoying this story? Subscribe now for just $1 a week. Cancel anytime.",
        "Good journalism costs money. For the price of a coffee a month, you can support it.",
        "Share this article with your friends.",
    ]);
}

#[test]
fn articles_about_cookies_and_subscriptions_are_prose() {
    for article in [
        "When you visit a site, cookies feed its advertising.\n\n\"We use cookies,\" most banners say.\n\nFew cookies are needed.",
        "Subscriptions to newsletters rose by a third.\n\nThe paper now has more subscribers than buyers.",
        "We baked cookies for you on Sunday.\n\nThe oven was far too hot.",
        "We use cookies to remember your settings.",
    ] {
        assert_eq!(prose(article).join("\n\n"), article);
    }
}

#[test]
fn lead_ins_and_parts_of_quotations_are_fragments() {
    let speech = "We looked at every way there was of keeping the doors open for one more year. ".repeat(4);
    let input = format!("The mayor gave three reasons:\n\n'I am sorry about the pool. {speech}None of them worked.'");
    let middle = speech.split_inclusive(". ").map(str::trim_end);
    let opening = ["The mayor gave three reasons:", "'I am sorry about the pool."];
    let fragments: Vec<_> = opening.into_iter().chain(middle).chain(["None of them worked.'"]).collect();
    assert_eq!(with_role(&input, Role::Fragment), fragments);
    assert_eq!(prose(&format!("{input} {}", STORY[0])), [STORY[0]]);
    assert_eq!(prose("The mayor is' very sorry 'about it.\n\nSwimmers called it ‘ a disgrace ’.").len(), 2);
    assert_eq!(prose(&format!("The swimmers' club said: 'We will fight.\n\n{}", STORY[0])), [STORY[0]]);
    assert_eq!(prose("The swimmers' club wasn't told. Its 6\" pipe dates from the '60s.").len(), 2);
}

#[test]
fn list_items_are_prose_only_where_the_document_is_mostly_list() {
    let list = "- The roof leaks.\n- The boiler is old.\n- new tiles for the deep end";
    assert_eq!(prose(&format!("{}\n\n{list}", STORY.join(" "))), STORY);
    assert_eq!(prose(list), ["The roof leaks.", "The boiler is old."]);
    assert_eq!(prose("- fix the roof\n- buy a boiler"), ["fix the roof", "buy a boiler"]);
}

#[test]
fn each_clause_of_a_long_list_leans_on_its_own_lead_in() {
    let duty = "keep a light burning at the end of each pier from dusk until dawn on every day of the year";
    let law = format!(
        "The warden shall—\n\n(1) {duty};\n\n(2) {duty}, and also—\n\n(A) {duty};\n\n(B) {duty}, unless—\n\n\
         (i) {duty}; or\n\n(ii) {duty};\n\n(C) {duty}; and\n\n(3) rest on Sundays.\n\nFees are due in May."
    );
    let law = document(&law);
    let expected = [
        (format!("The warden shall— (1) {duty};"), 0),
        (format!("{duty}, and also— (A) {duty};"), 1),
        (format!("{duty}, unless— (i) {duty};"), 1),
        (format!("or (ii) {duty};"), 1),
        (format!("{duty};"), 3),
        ("and (3) rest on Sundays.".into(), 5),
        ("Fees are due in May.".into(), 0),
    ];
    let leanings = law.sentences.iter().map(|sentence| sentence.antecedent_distance);
    assert_eq!(
        Vec::from_iter(texts(&law, |sentence| sentence.role == Role::Prose).into_iter().zip(leanings)),
        expected
    );
}

#[test]
fn captions_are_told_from_reports_of_the_same_scene() {
    assert_not_prose(&[
        "Ann Lee (front) swims a last length of the pool.",
        "The pool, pictured in 1931, was once heated by coal.",
        "Ann Lee, left, and Bob Ray wait for the doors to open.",
    ]);
    for report in [
        "Mayor Ann Lee posed with swimmers outside the pool on Monday.",
        "Ann Lee said the roof poses for swimmers a risk that she cannot ignore.",
        "Swimmers may turn left, right, or back at the end of a lane.",
        "Mayor Ann Lee shakes hands with Bob Ray and agrees to keep the pool open.",
        "Parties of the right, left, and centre all voted to close the pool.",
        "At the inquiry, pictures of the roof were shown.",
    ] {
        assert_eq!(prose(&format!("{}\n\n{report}", STORY[0])), [STORY[0], report]);
    }
}

#[test]
fn speech_that_breaks_off_is_not_prose() {
    let whole = "Ann: The pool must close at the end of the summer season.";
    let broken = "Bob: If we could find the money for the roof and the boilers before the";
    assert_eq!(prose(&[whole, broken, whole, whole].join("\n\n")), [&whole["Ann: ".len()..]; 3]);
}

#[test]
fn pronouns_and_connectives_lean_back() {
    let leaning = [
        "He signed it today.",
        "However, the roof leaks.",
        "\"But we tried,\" the mayor said.",
        "These repairs cost more.",
        "It has six lanes.",
        "This means higher fees.",
        "As a result, fees rose.",
        "Finally, the roof was mended.",
        "The first of these costs most.",
        "After two years in the job, she resigned.",
        "In Leeds, they swim outdoors.",
    ];
    let standing = [
        "It is hard to say why.",
        "This paper asks why.",
        "This Act may be cited as the Pool Act.",
        "Those who swim will suffer.",
        "IT staff were told first.",
        "Instead of a pool, a park is planned.",
        "Hens were kept there once.",
        "After Okoro won, he retired.",
        "Second homes pay double.",
        "Here, we show why pools close.",
    ];
    let input = format!("She opened the pool in June. {} {}", leaning.join(" "), standing.join(" "));
    assert_eq!(texts(&document(&input), |sentence| sentence.antecedent_distance == 1), leaning);
    let talk =
        "Ann: The pool must close.\nBob: But people love the pool.\nAnn: So we need a plan.\nBob: The plan is ready.";
    assert_eq!(texts(&document(talk), |sentence| sentence.antecedent_distance == 1), ["But people love the pool."]);
}

#[test]
fn a_guess_makes_a_sentence_doubtful_and_only_a_formula_bars_it() {
    let role = |first: &str| document(&format!("{first}\n\n{}", STORY.join(" "))).sentences[0].role;
    for content in [
        "We are closing your account on 30 June because our privacy rules have changed.",
        "We are changing our privacy policy, and you need to accept it by June.",
        "If you want chewy cookies, chill the dough overnight before you shape the cookies.",
        "Your subscription to our newsletter ends in May, and we will not renew it.",
        "Source: a cracked pipe under the deep end.",
        "The pool, pictured in every guide to the town, was once heated by coal.",
    ] {
        assert!(role(content).is_content(), "{content}");
    }
    for formula in [
        "We use cookies to improve your visit.",
        "This website stores cookies for marketing and analytics. Staying here counts as consent.",
        "Ann Lee (left) poses with Bob Ray outside the pool.",
        "Ann Lee, centre, waits for the doors to open.",
    ] {
        assert_eq!(role(formula), Role::Boilerplate, "{formula}");
    }
}

#[test]
fn a_line_without_a_stop_is_a_heading_only_where_it_could_head_something() {
    let news = "The pool is shut until Monday because the boiler tests are failing";
    assert_eq!(prose(&format!("Hi team\n\n{news}\n\nThanks!")), [news]);
    let errands = ["Buy milk", "Book flights to Rome", "Ring the plumber about the leak"];
    assert_eq!(prose(&errands.join("\n\n")), errands);
    let story = STORY.join(" ");
    assert_eq!(with_role(&format!("{news}\n\n{story}"), Role::Heading), [news]);
    assert_eq!(with_role(&format!("{story}\n\n{news}\n\n{story}"), Role::Fragment), [news]);
}

#[test]
fn the_title_is_the_longest_heading_on_top() {
    let title = |top: &str| document(&format!("{top}\n\n{}", STORY.join(" "))).title;
    assert_eq!(title("Draft\n\nOld pool to close\n\nBy Ann Lee\n\nThe vote").as_deref(), Some("Old pool to close"));
    assert_eq!(title("Draft\n\n# Pools\n\nNotes for the next meeting").as_deref(), Some("Pools"));
    assert_eq!(title("Draft"), None);
    assert_eq!(title(&format!("{}\n\nOld pool to close", STORY[0])), None);
}

#[test]
fn sentences_of_other_languages_lean_back_too() {
    for (first, leaning, standing) in [
        ("Das Bad schließt im Mai.", "Denn das Dach ist undicht.", "Die Stadt sucht einen Käufer."),
        ("La piscine ferme en mai.", "Elle coûte trop cher.", "La ville cherche un acheteur."),
        ("La alcaldesa cierra la piscina.", "Añadió que cuesta demasiado.", "El tejado tiene goteras."),
        ("A piscina fecha em maio.", "Porém, a cidade quer outra.", "O telhado tem fugas."),
        ("La piscina chiude a maggio.", "Tuttavia la città ne vuole una.", "Il tetto perde da anni."),
        ("Бассейн закроют в мае.", "Однако город построит новый.", "Крыша течёт уже давно."),
        ("游泳池将在五月关闭。", "但是市政府会建新的。", "屋顶已经漏水多年。"),
        ("市は予約アプリを公開した。", "同アプリは無料で使える。", "他の施設は五月に閉まる。"),
        ("The pool shuts in May.", "It costs too much.", "Ella Marsh swims there daily."),
    ] {
        let document = document(&format!("{first} {leaning} {standing}"));
        assert_eq!(texts(&document, |sentence| sentence.antecedent_distance == 1), [leaning]);
    }
}
