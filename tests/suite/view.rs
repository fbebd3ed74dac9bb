//! What a front end is given: spans, and the view.
