//! CSV as spreadsheets save it: with any usual separator, and perhaps some lines above the header.

use std::io::Read;

use csv::{ReaderBuilder, StringRecord, Trim};

use super::{Columns, Example, Places, Row, format_named};

const SEPARATORS: [u8; 4] = *b",;\t|";
const MOST_ROWS_ABOVE_HEADER: usize = 20;
/// Read after the file. The parser lets a file end inside quotes, and then this ends up inside the last field.
const END_MARK: &str = "\n\0";

pub fn rows(text: &str, columns: &Columns) -> Vec<Row> {
    let names = |record: &StringRecord| columns.locate(&record.iter().collect::<Vec<_>>(), false);
    let top = |separator: u8| records(text, separator).take(MOST_ROWS_ABOVE_HEADER).map(move |row| (separator, row));
    let tops: Vec<_> = SEPARATORS.into_iter().flat_map(top).collect();
    // Failing a header, the row to complain of is the first that looks like one: short names, and more than one.
    let looks_like_header = |record: &StringRecord| record.len() > 1 && record.iter().all(|name| name.len() <= 40);
    let header = tops.iter().find(|(_, (_, record))| names(record).is_ok());
    let header =
        header.or(tops.iter().filter(|(_, (_, record))| looks_like_header(record)).min_by_key(|(_, row)| row.0));
    let Some((separator, (header_line, header))) = header.or(tops.first()) else { return Vec::new() };
    let places = match names(header) {
        Ok(places) => places,
        Err(cause) => return vec![(*header_line, Err(format!("in the header, {cause}")))],
    };
    let body = records(text, *separator).filter(|(line, record)| line > header_line && record != header);
    body.map(|(line, record)| (line, example(&record, header.len(), places))).collect()
}

/// The records that hold anything, each with the line on which it starts.
fn records(text: &str, separator: u8) -> impl Iterator<Item = (usize, StringRecord)> {
    let mut builder = ReaderBuilder::new();
    builder.delimiter(separator).has_headers(false).flexible(true).trim(Trim::All);
    let records = builder.from_reader(text.as_bytes().chain(END_MARK.as_bytes())).into_records();
    let records = records.map(|record| record.expect("the text is UTF-8, and rows may have any length"));
    records.filter(|record| !["", "\0"].contains(&record.as_slice())).map(|record| {
        let start = record.position().expect("a reader gives positions");
        // A position is where the record before ended, which may be above some empty lines.
        let empty_lines = text.bytes().skip(start.byte() as usize).take_while(|&byte| byte == b'\n').count();
        (start.line() as usize + empty_lines, record)
    })
}

fn example(record: &StringRecord, width: usize, places: Places) -> Result<Example, String> {
    if record.as_slice().ends_with('\0') {
        return Err("a quote opens in this row and never closes".into());
    }
    if record.len() <= places.text.max(places.summary.unwrap_or(0))
        || record.iter().skip(width).any(|field| !field.is_empty())
    {
        return Err(format!(
            "the header has {width} fields and this row has {}: a field that holds a separator, a quote or a line \
             break must be in quotes",
            record.len()
        ));
    }
    let field = |at: Option<usize>| at.and_then(|at| record.get(at)).unwrap_or_default();
    let [text, summary, title] = [Some(places.text), places.summary, places.title].map(|at| field(at).into());
    Ok(Example { text, summary, title, format: format_named(field(places.format)), ..Example::default() })
}
