//! The YAML or TOML that site generators and note-taking apps put at the very start of a file.

/// The fields, if there are any, and the rest of `text`.
pub fn split(text: &str) -> (&str, &str) {
    let mut lines = text.split_inclusive('\n');
    let Some(first) = lines.next().filter(|line| matches!(line.trim_end(), "---" | "+++")) else { return ("", text) };
    let (mut end, mut has_field) = (first.len(), false);
    for line in lines {
        if line.trim_end() == first.trim_end() || line.trim_end() == "..." {
            // Without a field, this is prose between two rules.
            return if has_field { (&text[first.len()..end], &text[end + line.len()..]) } else { ("", text) };
        }
        end += line.len();
        has_field |= field(line).is_some();
    }
    ("", text)
}

/// The key and the value of a line that sets a field at the top level.
fn field(line: &str) -> Option<(&str, &str)> {
    let (key, rest) = line.split_at(line.bytes().take_while(|byte| !b":= ".contains(byte)).count());
    let value = rest.trim_start().strip_prefix([':', '='])?;
    (!key.is_empty()).then_some((key, value.trim()))
}

/// The value of the `title` field.
#[inline(never)]
pub fn title(fields: &str) -> Option<String> {
    // In TOML, what follows a name in brackets belongs to that table.
    let mut lines = fields.split_inclusive('\n').take_while(|line| !line.starts_with('['));
    let (_, first) = lines.by_ref().filter_map(field).find(|(key, _)| key.eq_ignore_ascii_case("title"))?;
    // In YAML a value goes on over indented lines, and may open with a sign that says so.
    let is_block = first.starts_with(['>', '|']);
    let mut value = String::from(if is_block { "" } else { first });
    for line in lines.take_while(|line| {
        line.starts_with(' ') && (first.starts_with(['"', '\'', '>', '|']) || field(line.trim_start()).is_none())
    }) {
        value = value + " " + line.trim();
    }
    let title = if is_block { value } else { unquoted(value.trim_start()) };
    Some(title.trim().into()).filter(|title: &String| !title.is_empty())
}

/// A value without its quotation marks, escapes and comment.
fn unquoted(value: &str) -> String {
    let Some(quote) = value.chars().next().filter(|first| matches!(first, '"' | '\'')) else {
        return value.split(" #").next().unwrap_or(value).into();
    };
    let marks = if value.as_bytes().starts_with(&[quote as u8; 3]) { 3 } else { 1 };
    let (mut text, mut rest) = (String::new(), &value[marks..]);
    while let Some(next) = rest.chars().next() {
        let code = rest.get(2..6).and_then(|digits| char::from_u32(u32::from_str_radix(digits, 16).ok()?));
        let (shown, length) = match (quote, rest.as_bytes(), code) {
            ('"', [b'\\', b'u', ..], Some(code)) => (code, 6),
            ('"', [b'\\', b'n' | b't', ..], _) => (' ', 2),
            ('"', [b'\\', escaped @ (b'"' | b'\\'), ..], _) | ('\'', [b'\'', escaped @ b'\'', ..], _) if marks == 1 => {
                (char::from(*escaped), 2)
            }
            _ if rest.starts_with(&value[..marks]) => break,
            _ => (next, next.len_utf8()),
        };
        text.push(shown);
        rest = &rest[length..];
    }
    text
}
