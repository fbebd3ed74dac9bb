//! Turns bytes into text: UTF-8, or UTF-16 with a byte-order mark.
//!
//! A published page is given only UTF-8, which `publish` or the browser has decoded already. So its engine does
//! without `encoding_rs`, whose tables for other encodings would be a tenth of the download.

pub use chosen::{Decoder, decode_whole};

#[cfg(not(all(feature = "page", target_family = "wasm")))]
mod chosen {
    use std::borrow::Cow;

    use encoding_rs::UTF_8;

    /// The text, and whether any bytes had to be replaced.
    pub fn decode_whole(bytes: &[u8]) -> (Cow<'_, str>, bool) {
        let (text, _, malformed) = UTF_8.decode(bytes);
        (text, malformed)
    }

    /// Decodes a stream, a piece at a time.
    pub struct Decoder(encoding_rs::Decoder);

    impl Decoder {
        pub fn new() -> Self {
            Self(UTF_8.new_decoder())
        }

        /// Adds to `text`, and says whether any bytes had to be replaced. An empty piece ends the stream.
        pub fn decode(&mut self, piece: &[u8], text: &mut String) -> bool {
            text.reserve(self.0.max_utf8_buffer_length(piece.len()).unwrap_or_default());
            self.0.decode_to_string(piece, text, piece.is_empty()).2
        }
    }
}

#[cfg(all(feature = "page", target_family = "wasm"))]
mod chosen {
    use std::borrow::Cow;

    pub fn decode_whole(bytes: &[u8]) -> (Cow<'_, str>, bool) {
        (String::from_utf8_lossy(bytes), str::from_utf8(bytes).is_err())
    }

    /// The whole stream is in memory anyway, so this waits for its end.
    pub struct Decoder(Vec<u8>);

    impl Decoder {
        pub fn new() -> Self {
            Self(Vec::new())
        }

        pub fn decode(&mut self, piece: &[u8], text: &mut String) -> bool {
            self.0.extend_from_slice(piece);
            let (decoded, malformed) = decode_whole(if piece.is_empty() { &self.0 } else { &[] });
            text.push_str(&decoded);
            malformed
        }
    }
}
