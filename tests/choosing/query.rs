use nextsum::{Format, Options, Summarizer};

use crate::{NEWS, PAPER, exactly, long_report, summarize};

fn asking(query: &str, options: Options) -> Options {
    Options { query: Some(query.into()), ..options }
}

#[test]
fn a_word_phrase_or_question_finds_its_sentence() {
    for (query, expected) in [
        ("tenant", "Tenants will keep"),
        ("lifeboat station", "The lifeboat station"),
        ("What is going to happen to the chapel?", "old chapel"),
        ("CHALLENGED", "challenge the decision"),
    ] {
        assert!(!summarize(NEWS, exactly(1)).text.contains(expected));
        assert!(summarize(NEWS, asking(query, exactly(1))).text.contains(expected), "{query}");
        assert!(summarize(NEWS, asking(query, Options::default())).text.contains(expected), "{query}");
    }
}

#[test]
fn a_rare_word_counts_for_more_than_a_common_one() {
    assert!(summarize(NEWS, asking("wall gymnasium", exactly(1))).text.contains("gymnasium"));
}

#[test]
fn a_query_that_matches_nothing_gives_the_plain_summary() {
    for query in ["", "zeppelins", "What is the price of a zeppelin?", "?!"] {
        let summary = summarize(NEWS, asking(query, Options::default()));
        assert_eq!(summary.text, summarize(NEWS, Options::default()).text, "{query}");
        assert_ne!(summary.matched, Some(true), "{query}");
    }
}

#[test]
fn one_sentence_is_found_deep_in_a_long_document() {
    let report = long_report(2000);
    let middle = report[report.len() / 2..].find("\n\n").unwrap() + report.len() / 2;
    let text = format!("{} An otter was seen once.{}", &report[..middle], &report[middle..]);
    assert_eq!(summarize(&text, asking("otters", exactly(1))).text, "An otter was seen once.");
}

#[test]
fn an_answer_is_given_even_if_its_anchor_is_out_of_reach() {
    let text = "Ortiz opened the new bridge on Monday. He praised the builders. He thanked the state. \
        He promised a tunnel. He keeps a pet iguana. The bridge cost 40 million dollars. Traffic starts on Friday.";
    for options in [Options::default(), exactly(1), exactly(3)] {
        assert!(summarize(text, asking("iguana", options)).text.contains("iguana"));
    }
}

#[test]
fn a_heading_or_a_list_item_can_hold_the_answer() {
    let text =
        format!("{NEWS}\n\n- Wendeline: billing\n- Osric: post room\n\nZanzibar office\n\nThe lease ends in August.");
    assert_eq!(summarize(&text, asking("Wendeline", exactly(1))).text, "Wendeline: billing");
    assert_eq!(summarize(&text, asking("Zanzibar", exactly(1))).text, "The lease ends in August.");
}

const BUSES: &str = "The transport ministry announced a plan on Monday to replace every diesel bus within ten years. \
    The plan will cost two billion pounds and is the largest order for buses in a generation. \
    Drivers will be trained on the new buses from next spring.\n\n\
    Three cities have asked to go first. Their depots need chargers, which will take a year to connect.\n\n\
    The old buses will not all be scrapped. About four hundred will be sold to schools and charities. \
    The rest will be stripped for parts at a yard in Hollin.\n\n\
    Unions welcomed the plan but warned that mechanics would need retraining. A vote is expected before the summer.";

const MANUAL: &str = "# Server options\n\nThese options control the development server, and have no effect on a build.\n\n\
    ## server.host\n\n- **Type:** `string`\n- **Default:** `localhost`\n\nSays which addresses the server listens on.\n\n\
    ## server.port\n\nType: number\n\nDefault: 5173\n\nThe next free number is tried when this one is taken.\n\n\
    ## Timeouts\n\nAll of them are in seconds.\n\n\
    | Option | Default | Meaning |\n|---|---|---|\n| connectTimeout | 30 | Waiting for a socket |\n| idleTimeout | 120 | A silent client |\n\n\
    ## Systems\n\nThe supported platforms are:\n\n- Linux 5.4\n- macOS 13\n- Windows 11\n\n\
    ## Questions\n\nHow do I stop it?\n\nPress the q key in the terminal.";

fn best_relevance(text: &str, query: &str) -> f32 {
    summarize(text, asking(query, exactly(1))).sentences[0].relevance.unwrap()
}

#[test]
fn an_answer_has_the_sentences_that_its_lead_in_announces_and_no_others() {
    let summary = summarize(BUSES, asking("What will happen to the old buses?", Options::default()));
    assert_eq!(summary.text, BUSES.split("\n\n").nth(2).unwrap());
    let summary = summarize(PAPER, asking("What are the limitations?", Options::default()));
    assert!(summary.text.contains("a single city") && summary.text.contains("somewhat older"), "{}", summary.text);
}

#[test]
fn the_kind_of_question_picks_among_sentences_with_the_same_words() {
    let text = "The ferry company has a loyal following on the island. The ferry was built by Harland Voss. \
        The ferry was built in 1962. The ferry was built with great care.";
    assert!(summarize(text, asking("When was the ferry built?", exactly(1))).text.contains("1962"));
    assert!(summarize(text, asking("Who built the ferry?", exactly(1))).text.contains("Harland Voss"));
}

#[test]
fn forms_of_a_word_are_found_in_languages_with_no_stemmer() {
    let russian = "Городской совет утвердил бюджет на следующий год. Ремонт библиотеки начнётся в апреле. \
        Новые автобусы выйдут на маршруты осенью.";
    let chinese = "市议会通过了明年的预算。图书馆的维修工程将在四月开始。新的公共汽车将在秋天上路。";
    assert!(summarize(russian, asking("Когда отремонтируют библиотеку?", exactly(1))).text.contains("в апреле"));
    assert!(summarize(chinese, asking("图书馆什么时候维修？", exactly(1))).text.contains("四月"));
}

#[test]
fn a_manual_answers_with_a_setting_an_item_or_a_row() {
    let ask = |query, options| summarize(MANUAL, Options { format: Format::Markdown, ..asking(query, options) });
    let port = ask("What is the default port?", exactly(1));
    assert_eq!((&*port.text, &*port.sentences[0].headings[1]), ("Default: 5173", "server.port"));
    assert_eq!(ask("default host", exactly(1)).text, "Default: localhost");
    assert_eq!(ask("How do I stop it?", exactly(1)).text, "Press the q key in the terminal.");
    for query in ["idle timeout", "What is the default of idleTimeout?"] {
        assert_eq!(ask(query, exactly(1)).text, "idleTimeout | 120 | A silent client");
    }
    let platforms = ask("Which platforms are supported?", Options::default()).text;
    assert!(["Linux", "macOS", "Windows"].iter().all(|name| platforms.contains(name)), "{platforms}");
}

#[test]
fn relevance_tells_a_documents_own_question_from_anothers() {
    let (buses, town) = ("How much will the plan for buses cost?", "How many homes will the town move inland?");
    assert!(best_relevance(BUSES, buses) > 0.8 && best_relevance(NEWS, town) > 0.8);
    for (text, query) in [(BUSES, town), (PAPER, buses), (NEWS, "Who won the council of Trent's chess prize in 1550?")]
    {
        assert_eq!(summarize(text, asking(query, Options::default())).matched, Some(false), "{query}");
        assert!(best_relevance(text, query) < 0.5);
    }
}

#[test]
fn any_word_or_two_of_the_text_match_and_are_found() {
    for text in [NEWS, PAPER] {
        let words: Vec<_> = text.split_whitespace().collect();
        for query in words.windows(2).step_by(7).flat_map(|pair| [pair[0].into(), pair.join(" ")]) {
            let summary = summarize(text, asking(&query, exactly(1)));
            assert_eq!(summary.matched, Some(query.contains(char::is_alphanumeric)), "{query}");
            assert!((0.0..=1.0).contains(&summary.sentences[0].relevance.unwrap()));
        }
    }
}

#[test]
fn a_query_as_long_as_a_page_still_finds_its_last_word() {
    let query = (0..200).map(|number| format!("zq{number} ")).collect::<String>() + "gymnasium";
    assert!(summarize(NEWS, asking(&query, exactly(1))).text.contains("gymnasium"));
}

#[test]
fn unrelated_documents_do_not_dilute_the_answer() {
    let filler = long_report(1200);
    let mut documents: Vec<_> = filler.split("\n\n").collect();
    documents.insert(150, BUSES);
    let summary = Summarizer::new(asking("diesel buses", Options::default())).summarize_many(&documents).unwrap();
    assert!(summary.sentences.iter().all(|sentence| sentence.document == 150), "{}", summary.text);
    assert!(summary.sentences[0].relevance.unwrap() > best_relevance(BUSES, "diesel buses") - 0.05);
}
