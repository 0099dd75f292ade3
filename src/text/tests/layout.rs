use super::{document, prose, sentences, texts};
use crate::text::{BlockKind, Blocks, Format, hash_word, read_with};

#[test]
fn wrapped_lines_are_joined_but_headings_and_items_are_not() {
    let input = "Harbour works\nThe old pier will be closed from the first of\nMarch while its piles are replaced, and boats\n\
        will use the north quay. The work has three\nparts:\n- new piles under the seaward end of the pier\n- a new deck\n\
        Mooring fees will not rise while the work is\ngoing on.";
    let expected = [
        "Harbour works",
        "The old pier will be closed from the first of March while its piles are replaced, and boats will use the north quay.",
        "The work has three parts:",
        "new piles under the seaward end of the pier",
        "a new deck",
        "Mooring fees will not rise while the work is going on.",
    ];
    assert_eq!(sentences(input), expected);
}

#[test]
fn broken_words_are_rejoined_and_real_hyphens_stay() {
    let input = "The council ordered a thorough inves-\ntigation of the harbour by a well-\nknown firm, which found that pre-\n\
        and post-war repairs to the Anglo-\nDutch pier had left a rust-\nproof frame and a rust-proof deck.";
    let expected = "The council ordered a thorough investigation of the harbour by a well-known firm, which found that \
        pre- and post-war repairs to the Anglo-Dutch pier had left a rust-proof frame and a rust-proof deck.";
    assert_eq!(sentences(input), [expected]);
}

#[test]
fn a_chain_of_words_keeps_its_hyphens() {
    let input = "They met face-\nto-face to see a black-\nand-white film, as example.org/the-old-\npier says.";
    assert_eq!(sentences(input), [input.replace('\n', "")]);
}

#[test]
fn a_word_broken_in_mid_line_is_rejoined_and_a_dash_is_not() {
    let knows = |key| ["nation", "water", "very", "filter"].iter().any(|word| hash_word(word.as_bytes()) == key);
    let rest = "the water- very dirty in pre- and post-war years- at the filter- a first.";
    let input = format!("Two fil- ters took the contami- nation from {rest} An inves- tigation ended.");
    let document = read_with(&input, Format::Text, &knows).unwrap();
    assert_eq!(document.sentence(0), format!("Two filters took the contamination from {rest}"));
    assert_eq!(document.sentence(1), "An investigation ended.");
    assert_eq!(&input[document.sentences[1].source.clone()], "An inves- tigation ended.");
}

#[test]
fn a_dictionary_settles_what_the_document_cannot() {
    let knows = |key| ["salt", "water", "har", "bour", "harbour"].iter().any(|word| hash_word(word.as_bytes()) == key);
    let document =
        read_with("They built a deep salt-\nwater pool beside the har-\nbour wall.", Format::Text, &knows).unwrap();
    assert_eq!(document.sentence(0), "They built a deep salt-water pool beside the harbour wall.");
}

#[test]
fn a_sentence_runs_across_page_numbers_and_headers() {
    let input = "The survey covered every pier on the coast and\nfound that most of them need work within the\n\n1\n\n\
        \u{C}Coastal Survey 2031\n\nnext ten years. The worst are those that were\nbuilt of softwood, which the survey says must\n\n\
        Page 2 of 3\nCoastal Survey 2031\n\nbe replaced first.";
    let expected = [
        "The survey covered every pier on the coast and found that most of them need work within the next ten years.",
        "The worst are those that were built of softwood, which the survey says must be replaced first.",
    ];
    assert_eq!(sentences(input), expected);
}

#[test]
fn time_stamps_and_speakers_lie_outside_sentences() {
    let input = "[00:01] Ann: We must settle the date.\n[00:05] Bob: Yeah.\n[00:07] Ann: The supplier is late again.\n[00:09] Bob: Okay, right, yeah.";
    assert_eq!(prose(input), ["We must settle the date.", "The supplier is late again."]);
    assert_eq!(&input[document(input).sentences[0].source.clone()], "We must settle the date.");
}

#[test]
fn subtitles_are_joined_across_their_cues() {
    let input = "1\n00:00:01,000 --> 00:00:04,000\nWelcome back to the shop, where today\n\n\
        2\n00:00:04,000 --> 00:00:07,000\nwe are going to build a small\nbookshelf from one plank.\n";
    assert_eq!(
        sentences(input),
        ["Welcome back to the shop, where today we are going to build a small bookshelf from one plank."]
    );
}

#[test]
fn wrapped_chinese_gains_no_spaces() {
    assert_eq!(
        sentences("今天的天气非常好所以我们大家一\n起去了城外的公园。"),
        ["今天的天气非常好所以我们大家一起去了城外的公园。"]
    );
}

#[test]
fn only_blank_text_has_no_sentences() {
    assert_eq!(sentences(" \r\n\u{FEFF}\t\u{200B}\n"), [""; 0]);
    for input in ["42", "- 1 -", "12:30", "[1]", "> hello", "...", "🙂"] {
        assert_eq!(texts(&document(input), |_| true).len(), 1, "{input}");
    }
}

#[test]
fn terminal_codes_are_not_text() {
    let link = "\u{1B}]8;;https://example.org\u{1B}\\library\u{1B}]8;;\u{7}";
    let input = format!("\u{1B}[1;38;5;208mThe {link} is o\u{1B}[0mpen.\u{1B}(B\u{1B}[m It was shut.\u{1B}[K\n\u{1B}");
    assert_eq!(sentences(&input), ["The library is open.", "It was shut."]);
    assert_eq!(&input[document(&input).sentences[1].source.clone()], "It was shut.");
}

#[test]
fn a_decoded_entity_maps_to_the_whole_of_its_source() {
    let mut blocks = Blocks::default();
    blocks.push("“", 3..10);
    blocks.push("Go \n now", 10..18);
    blocks.push("”", 18..25);
    blocks.close(BlockKind::Paragraph);
    assert_eq!(blocks.text, "“Go now”");
    assert_eq!(blocks.source(0..blocks.text.len()), 3..25);
    assert_eq!(blocks.source(6..9), 15..18);
}

#[test]
fn a_reference_list_stays_out_however_its_lines_fall() {
    let (body, appendix) = ("Hot nights do more harm than hot days.", "The survey of 2019 covered 412 flats.");
    let entry = "Pia Lomax and Teo Varga. Brick walls give back the heat until dawn. Building Warmth, 9:1–14, 2018.";
    for list in [[entry; 9].join(" "), [entry; 3].join("\n\n").replace("dawn. ", "dawn.\n\n")] {
        for heading in ["References", "7 REFERENCES", "Literaturverzeichnis"] {
            assert_eq!(prose(&format!("{body}\n\n{heading}\n\n{list}\n\nAppendix\n\n{appendix}")), [body, appendix]);
        }
    }
    assert_eq!(prose(&format!("Sources\n\n{appendix}\n\n{body}")), [appendix, body]);
}

#[test]
fn an_e_book_is_what_lies_between_its_marks() {
    let (licence, story) = ("You may copy this book and pass it on.", "Old Maren kept the light for thirty years.");
    let mark = |end| format!("*** {end} OF THE OPEN SHELF EBOOK THE KEEPER ***");
    assert_eq!(prose(&[licence, &mark("START"), story, &mark("END"), licence].join("\n\n")), [story]);
    assert_eq!(prose(&[story, "*** END OF PART ONE ***", story].join("\n\n")), [story, story]);
}
