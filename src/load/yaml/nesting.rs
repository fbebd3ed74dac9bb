//! Finds brackets that are nested too deeply, which `serde_yaml` takes quadratic time to refuse.

pub const TOO_DEEP: &str = "lists and maps are nested deeper than the limit";

/// The text up to each point where many more brackets have opened than closed.
pub fn deep_prefixes(text: &str) -> impl Iterator<Item = &str> {
    let (mut open, mut suspect, mut quote) = (0_usize, 2_000, None);
    let bytes = text.as_bytes();
    let has_enough = memchr::memchr2_iter(b'[', b'{', bytes).nth(suspect).is_some();
    let starts_word = move |at: usize| at == 0 || b" [{,".contains(&bytes[at - 1]);
    bytes[..if has_enough { bytes.len() } else { 0 }].iter().enumerate().filter_map(move |(at, &byte)| {
        match byte {
            b'[' | b'{' => open += 1,
            b']' | b'}' if quote.is_none() => open = open.saturating_sub(1),
            b'\n' => quote = None,
            _ if quote == Some(byte) && byte != b'#' => quote = None,
            b'"' | b'\'' | b'#' if quote.is_none() && starts_word(at) => quote = Some(byte),
            _ => return None,
        }
        (open > suspect).then(|| {
            suspect *= 2;
            &text[..at]
        })
    })
}
