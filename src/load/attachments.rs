//! Notes the pictures and style sheets that a world names.

use super::{Loader, node::Node};
use crate::{
    diagnostic::Span,
    world::{Attachment, PictureId},
};

impl Loader<'_> {
    pub(super) fn build_attachments(&mut self, root: &Node) {
        self.world.cover = root.get("cover").and_then(|cover| self.picture(cover));
        self.world.style_sheets = root.texts("style").map(|(path, named)| self.attachment(path, named)).collect();
    }

    pub(super) fn picture(&mut self, path: &Node) -> Option<PictureId> {
        let (picture, pictures) = (self.attachment(path.text()?, path.at), &mut self.world.pictures);
        let position = pictures.iter().position(|known| known.address == picture.address).unwrap_or_else(|| {
            pictures.push(picture);
            pictures.len() - 1
        });
        Some(PictureId(position as u32))
    }

    /// A path is relative to the file that it is written in.
    fn attachment(&self, path: &str, named: Span) -> Attachment {
        Attachment { address: self.world.file(named.file).address.folder().join(path.trim()), named }
    }
}
