//! x
pub struct Survey {
    pub endings: Vec<(crate::state::Ending, crate::diagnostic::Span)>,
}
pub fn survey(_: &super::Host) -> Survey {
    Survey { endings: vec![] }
}
