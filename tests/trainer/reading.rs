//! Data files as people save them, and rows that are wrong.

use crate::{Desk, assert_says, figure};

const CLEAN: &str = r#"{"text": "The café shut, sadly.\n\nIts owner said \"no more\".", "summary": "The café shut."}
{"text": "Rain closed the bridge; buses ran.", "summary": "Rain closed it."}
"#;
const COMMAS: &str = "text,summary\n\"The café shut, sadly.\n\nIts owner said \"\"no more\"\".\",The café shut.\n\
                      \"Rain closed the bridge; buses ran.\",Rain closed it.\n";

/// The documents, by way of Lead, and the summaries that were read from a file.
fn read(name: &str, contents: impl AsRef<[u8]>, flags: &str) -> String {
    let desk = Desk::new().with(name, contents);
    desk.run(&format!("eval --systems lead --words 99 --summaries read.out {flags} {name}"));
    String::from_utf8(desk.file("read.out")).unwrap()
}

fn error(name: &str, contents: impl AsRef<[u8]>) -> String {
    Desk::new().with(name, contents).error(&format!("eval {name}"))
}

#[test]
fn every_way_of_saving_gives_the_same_rows() {
    let expected = read("a.jsonl", CLEAN, "");
    assert_says(&expected, &[r#"The café shut, sadly.\nIts owner said \"no more\"."#, "Rain closed it."]);
    let separated = |by: &str| COMMAS.replace("\",", &format!("\"{by}")).replace("text,", &format!("text{by}"));
    let utf16: Vec<u8> = format!("\u{FEFF}{}", separated("\t")).encode_utf16().flat_map(u16::to_le_bytes).collect();
    let listed = CLEAN
        .replace(r#""The café shut, sadly.\n\n"#, r#"["The café shut, sadly.", ""#)
        .replace(r#"\".","#, r#"\"."],"#);
    for (name, contents) in [
        ("windows.jsonl", format!("\u{FEFF}{}", CLEAN.replace('\n', "\r\n\r\n")).into_bytes()),
        ("unnamed", CLEAN.into()),
        ("listed.jsonl", listed.into()),
        ("plain.csv", COMMAS.into()),
        ("excel.CSV", format!("\u{FEFF}sep=;\nTickets of May;\n;\n{};\n", separated(";")).replace('\n', "\r\n").into()),
        ("capitals.csv", COMMAS.replace("text,summary", "Text, SUMMARY ").into()),
        ("unicode.txt", utf16),
        ("packed.jsonl.xz", include_bytes!("two-rows.jsonl.xz").into()),
    ] {
        assert_eq!(read(name, contents, ""), expected, "{name}");
    }
    let renamed = COMMAS.replace("text,summary", "body,title");
    assert_eq!(read("named.csv", renamed, "--text-column body --summary-column title"), expected);
}

#[test]
fn each_bad_row_is_reported_with_file_line_and_cause() {
    let rows = format!(
        "{CLEAN}\n{{\"text\": \"Cut o\n{{\"text\": \"No summary.\"}}\n{{\"text\": 7, \"summary\": \"A.\"}}\n[]\n"
    );
    let causes = [
        "a.jsonl:4: not valid JSON",
        "a.jsonl:5: no field is named \"summary\", only [\"text\"]",
        "a.jsonl:6: \"text\" must be a string or a list of strings, not a number",
        "a.jsonl:7: found an array",
    ];
    let desk = Desk::new().with("a.jsonl", rows);
    assert_says(&desk.error("train --out my.model a.jsonl"), &causes);
    assert_says(&desk.run("eval --skip-bad-rows a.jsonl").err, &causes);
    assert_eq!(figure(&desk.scores("--skip-bad-rows a.jsonl")[0], "documents"), 2.0);

    let rows = format!("{COMMAS}\nOne, two and three.,Counting.\nAlone.\nA text.,\"Never closed.\nNext,row\n");
    let causes =
        ["a.csv:7: the header has 2 fields and this row has 3", "a.csv:8: the header", "a.csv:9: a quote opens"];
    assert_says(&error("a.csv", &rows), &causes);
    assert_says(&error("a.csv", rows.replace('\n', "\r\n")), &causes);
}

#[test]
fn a_row_with_nothing_to_learn_from_is_named_and_skipped() {
    let desk = Desk::new().with("a.csv", format!("{COMMAS}Not yet summarized.,\n"));
    let printed = desk.run("eval a.csv");
    assert_says(&printed.err, &["a.csv:6: \"summary\" is empty"]);
    assert_says(&printed.out, &["Documents: 2."]);
}

#[test]
fn a_file_that_cannot_be_used_says_why() {
    assert_says(&error("a.csv", "id;body;summary\n1;A.;B.\n"), &["a.csv:1", "\"body\"", "--text-column"]);
    assert_says(&error("a.csv", "text,summary,Text\nA.,B.,C.\n"), &["a.csv:1", "more than one"]);
    assert_says(&error("a.csv", b"text,summary\nA.,B.\nCaf\xE9.,C.\n"), &["a.csv", "line 3", "UTF-8"]);
    assert_says(&error("a.json", "[\n{\"text\": \"A.\", \"summary\": \"B.\"}\n]"), &["a.json:1", "JSON array"]);
    assert_says(
        &error("a.jsonl.xz", &include_bytes!("two-rows.jsonl.xz")[..90]),
        &["a.jsonl.xz", "not a whole xz file"],
    );
    assert_says(&error("a.jsonl", "\n"), &["a.jsonl has no rows"]);
    assert_says(&Desk::new().error("eval gone.jsonl"), &["cannot read gone.jsonl"]);
    assert_says(&Desk::new().with("a.jsonl", CLEAN).error("eval --model a.jsonl a.jsonl"), &["not a NextSum model"]);
}
