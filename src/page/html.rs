//! Fills the built page in `web/dist` with a world.

use std::io::Write;

use base64::{Engine, prelude::BASE64_STANDARD};
use flate2::{Compression, write::GzEncoder};
use serde_json::json;

use super::bundle::Bundle;
use crate::{diagnostic::Source, stage::Output, tools::attachments::Picture, world::World};

/// The page, with `SLOT` on each side of the name of whatever is to be filled in.
const TEMPLATE: &str = include_str!("../../web/dist/page.html");
const SLOT: &str = "@@";
const ENGINE: &[u8] = include_bytes!("../../web/dist/engine.wasm.gz");

/// The whole page. The pictures are in the order of `World::pictures`.
pub fn page(world: &World, bundle: &Bundle, pictures: &[Picture], style_sheets: &[Source]) -> String {
    let fill = |slot| match slot {
        "head" => head(world),
        "style" => style_sheets.iter().map(style).collect(),
        "edition" => edition(world, bundle, pictures),
        "engine" => BASE64_STANDARD.encode(ENGINE),
        _ => unreachable!("the template has no slot `{slot}`"),
    };
    let parts = TEMPLATE.split(SLOT).enumerate();
    parts.map(|(at, part)| if at % 2 == 0 { part.to_owned() } else { fill(part) }).collect()
}

fn title(world: &World) -> String {
    Output::plain(if world.title.is_empty() { &world.id } else { &world.title })
}

/// What catalogues and search engines read. The IFID is written as the Treaty of Babel asks.
fn head(world: &World) -> String {
    let ifid = r#"prefix="ifiction: http://babel.ifarchive.org/protocol/iFiction/" property="ifiction:ifid""#;
    let tags = [
        (r#"name="author""#, world.credit("author")),
        (r#"name="description""#, &world.summary),
        (r#"name="generator""#, concat!("Questline ", env!("CARGO_PKG_VERSION"))),
        (ifid, &world.credit("ifid").to_uppercase()),
    ];
    let given = tags.iter().filter(|(_, content)| !content.is_empty());
    let tags: String =
        given.map(|(name, content)| format!("\n<meta {name} content=\"{}\">", escape(content))).collect();
    format!("<title>{}</title>{tags}", escape(&title(world)))
}

fn escape(text: &str) -> String {
    Output::plain(text).replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;").replace('"', "&quot;")
}

/// To CSS `\/` is a slash, and with it nothing in the sheet can end its element.
fn style(sheet: &Source) -> String {
    format!("<style>{}</style>", sheet.text.replace("</", r"<\/"))
}

/// The `Edition` of `web/src/edition.ts`, as JSON that cannot end its element.
fn edition(world: &World, bundle: &Bundle, pictures: &[Picture]) -> String {
    let url =
        |picture: &Picture| format!("data:{};base64,{}", picture.media_type, BASE64_STANDARD.encode(&picture.bytes));
    let has_own_name = world.has_id || world.is_builtin();
    let ifid = world.credit("ifid").to_uppercase();
    let edition = json!({
        "title": title(world),
        "author": Output::plain(world.credit("author")),
        "version": Output::plain(world.credit("version")),
        "identity": if has_own_name { Some(&world.id) } else { Some(&ifid).filter(|ifid| !ifid.is_empty()) },
        "ifid": ifid,
        "file_stem": world.file_name(""),
        "cover": world.cover,
        "pictures": pictures.iter().map(url).collect::<Vec<_>>(),
        "bundle": BASE64_STANDARD.encode(gzip(&serde_json::to_vec(bundle).expect("a bundle is plain data"))),
    });
    edition.to_string().replace('<', r"\u003c")
}

fn gzip(bytes: &[u8]) -> Vec<u8> {
    let mut encoder = GzEncoder::new(Vec::new(), Compression::best());
    encoder.write_all(bytes).and_then(|()| encoder.finish()).expect("memory can be written to")
}
