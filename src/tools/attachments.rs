//! Checks and reads the pictures and style sheets that a world names for its web page.

use crate::{
    diagnostic::{Diagnostic, Source, decode},
    load::unreadable,
    world::{Attachment, Files, World},
};

const SVG: &str = "image/svg+xml";
/// The media types that every browser shows.
const PICTURE_TYPES: [&str; 6] = ["image/png", "image/jpeg", "image/gif", "image/webp", "image/avif", SVG];
const PICTURE_EXTENSIONS: &[&str] = &["png", "jpg", "jpeg", "gif", "webp", "avif", "svg"];
const PICTURE: &str = "a PNG, JPEG, GIF, WebP, AVIF or SVG picture";

pub struct Picture {
    pub media_type: &'static str,
    pub bytes: Vec<u8>,
}

/// The faults that show without reading anything: a file that is missing, or whose name is of the wrong sort.
pub fn misnamed(world: &World, files: &dyn Files) -> Vec<Diagnostic> {
    let fault = |Attachment { address, named }: &Attachment, extensions: &[&str], sort| {
        let message = match address.canonical(files) {
            Ok(real) if real.has_extension(extensions) => return None,
            Ok(_) => format!("`{address}` is not {sort}"),
            Err(error) => unreadable(address, &error),
        };
        Some(world.error(*named, message))
    };
    let pictures = world.pictures.iter().filter_map(|picture| fault(picture, PICTURE_EXTENSIONS, PICTURE));
    pictures.chain(world.style_sheets.iter().filter_map(|sheet| fault(sheet, &["css"], "a `.css` file"))).collect()
}

/// A picture, whose type is told from what it holds.
pub fn read_picture(world: &World, picture: &Attachment, files: &dyn Files) -> Result<Picture, Diagnostic> {
    let bytes = read(world, picture, files)?;
    let is_svg = || picture.address.has_extension(&["svg"]) && memchr::memmem::find(&bytes, b"<svg").is_some();
    let found = infer::get(&bytes).map(|found| found.mime_type()).filter(|found| PICTURE_TYPES.contains(found));
    match found.or_else(|| is_svg().then_some(SVG)) {
        Some(media_type) => Ok(Picture { media_type, bytes }),
        None => Err(world.error(picture.named, format!("`{}` does not hold {PICTURE}", picture.address))),
    }
}

pub fn read_style_sheet(world: &World, sheet: &Attachment, files: &dyn Files) -> Result<Source, Diagnostic> {
    decode(&sheet.address.to_string(), &read(world, sheet, files)?)
}

/// A warning for each place where a style sheet names another file, which the page will refuse to fetch.
pub fn requests(sheet: &Source) -> Vec<Diagnostic> {
    let text = sheet.text.to_ascii_lowercase();
    let is_inline = |rest: &str| {
        let target = rest.trim_start_matches([' ', '"', '\'']);
        target.starts_with("data:") || target.starts_with('#')
    };
    let found = ["@import", "url("].into_iter().flat_map(|word| text.match_indices(word));
    let outward = found.filter(|&(at, word)| !is_inline(&text[at + word.len()..]));
    let warn = |(at, word): (usize, &str)| {
        Diagnostic::warning("the page makes no request, so this will not be loaded")
            .at(sheet.place(at..at + word.len()))
            .help("give a font or a picture as a `data:` URL, and list other style sheets under `style`".to_owned())
    };
    outward.map(warn).collect()
}

fn read(world: &World, Attachment { address, named }: &Attachment, files: &dyn Files) -> Result<Vec<u8>, Diagnostic> {
    address.read(files).map(Vec::from).map_err(|error| world.error(*named, unreadable(address, &error)))
}
