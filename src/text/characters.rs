//! Characters that are invisible, or that are other ways of typing a plain mark.

/// Stands for the marks that end a sentence whatever follows, such as `。` and `।`.
pub const FULL_STOP: u8 = 1;
/// Stands for every shape of bullet.
pub const BULLET: u8 = 2;

pub fn is_invisible(c: char) -> bool {
    matches!(c, '\u{AD}' | '\u{200B}'..='\u{200F}' | '\u{202A}'..='\u{202E}' | '\u{2060}'..='\u{2069}' | '\u{FEFF}')
}

/// Whether `c` is one of the common Chinese characters, which have no case, accent or other spelling.
pub fn is_ideograph(c: char) -> bool {
    matches!(c, '\u{4E00}'..='\u{9FFF}')
}

pub fn is_accent(c: char) -> bool {
    matches!(c, '\u{300}'..='\u{36F}' | '\u{3099}' | '\u{309A}') && !c.is_alphabetic()
}

/// What a mark is in the normalized text, if not itself.
#[inline(never)]
pub fn simplify(c: char) -> Option<&'static str> {
    Some(match c {
        '‘' | '’' | '‚' | '‹' | '›' | 'ʼ' => "'",
        '“' | '”' | '„' | '«' | '»' => "\"",
        '（' | '「' | '『' | '《' | '【' => "(",
        '）' | '」' | '』' | '》' | '】' => ")",
        '‐' | '‑' | '–' | '−' => "-",
        '—' | '―' => "--",
        '…' => "...",
        '，' | '、' | '،' => ",",
        '；' | '؛' => ";",
        '：' => ":",
        '؟' | '\u{37E}' | '፧' | '⁇' => "?",
        '‼' => "!",
        '⁈' | '⁉' | '‽' => "?!",
        '．' => ".",
        '。' | '｡' | '！' | '？' | '।' | '॥' | '۔' | '։' | '።' | '။' | '។' => "\u{1}",
        // The last two are what word processors' symbol fonts leave behind.
        '•' | '◦' | '‣' | '⁃' | '▪' | '▫' | '■' | '●' | '○' | '◆' | '►' | '▸' | '➢' | '➤' | '\u{F0B7}' | '\u{F0A7}' => {
            "\u{2}"
        }
        'ﬀ'..='ﬆ' => ["ff", "fi", "fl", "ffi", "ffl", "st", "st"][c as usize - 'ﬀ' as usize],
        _ if c < ' ' || is_invisible(c) || is_accent(c) => "",
        _ => return None,
    })
}
