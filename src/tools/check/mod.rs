//! Everything that can be found wrong without playing. The command line, `--watch` and the language server all ask here.

mod play_file;
mod tour;
mod warnings;

use std::{rc::Rc, sync::Arc};

use super::attachments;
use crate::{
    diagnostic::Diagnostics,
    game,
    load::{self, Request},
    script::{Host, analysis::Analysis},
    world::{Files, World},
};
pub use play_file::{check_play_file, without_faulty_settings};

/// A world as far as it could be loaded, with all that is wrong with it.
pub struct Checked {
    /// The world with its compiled scripts.
    host: Rc<Host>,
    pub diagnostics: Diagnostics,
    /// It loads and compiles. Each error that it still has stops only the line that it is on.
    pub is_playable: bool,
}

impl Checked {
    pub fn world(&self) -> &Arc<World> {
        &self.host.stage.world
    }

    /// Whether enough was understood to make a world, whatever that lacks.
    pub fn is_built(&self) -> bool {
        !self.world().entities.is_empty()
    }
}

pub fn check(request: Request, files: &dyn Files) -> Checked {
    let (world, mut found) = load::load(request, files, &game::standard());
    let host = Host::new(Arc::new(world), 0);
    found.0.extend(host.compile_all().0);
    let (world, is_playable) = (&host.stage.world, !found.has_errors());
    if !world.entities.is_empty() {
        let analysis = Analysis::of(&host);
        let survey = analysis.survey_around(found.gaps());
        found.0.extend(warnings::warnings(world, &host.stage.state(), &survey, &found));
        found.0.extend(analysis.lints());
    }
    found.0.extend_from_slice(world.warnings());
    found.0.extend(attachments::misnamed(world, files));
    Checked { host, diagnostics: found.sorted(), is_playable }
}
