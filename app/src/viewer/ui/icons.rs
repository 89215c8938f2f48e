//! Names the Phosphor icons that the viewer uses. `scripts/make_fonts` reads this file, and keeps only these in the font.

/// A character of the icon font.
#[derive(Clone, Copy, PartialEq)]
pub struct Icon(pub char);

pub const CAMERA: Icon = Icon('\u{e4da}');
pub const CASCADE: Icon = Icon('\u{e466}');
pub const CHECK: Icon = Icon('\u{e182}');
pub const CLOSE: Icon = Icon('\u{e4f6}');
pub const DONE: Icon = Icon('\u{e184}');
pub const DOWN: Icon = Icon('\u{e136}');
pub const END: Icon = Icon('\u{e064}');
pub const ERROR: Icon = Icon('\u{e4e2}');
pub const EXPLAIN: Icon = Icon('\u{e150}');
pub const EXPORT: Icon = Icon('\u{eaf0}');
pub const FILTERS: Icon = Icon('\u{e434}');
pub const FIND: Icon = Icon('\u{ebb4}');
pub const FIT: Icon = Icon('\u{e1d0}');
pub const FOLDER: Icon = Icon('\u{e256}');
pub const HELP: Icon = Icon('\u{e3e8}');
pub const HIDDEN: Icon = Icon('\u{e224}');
pub const LOGO: Icon = Icon('\u{e6ce}');
pub const LOOP: Icon = Icon('\u{e3f6}');
pub const MINUS: Icon = Icon('\u{e32a}');
pub const MORE: Icon = Icon('\u{e1fe}');
pub const NETWORK: Icon = Icon('\u{eb58}');
pub const PAUSE: Icon = Icon('\u{e39e}');
pub const PLAY: Icon = Icon('\u{e3d0}');
pub const PLUS: Icon = Icon('\u{e3d4}');
pub const REDO: Icon = Icon('\u{e08c}');
pub const REMOVE: Icon = Icon('\u{e4a6}');
pub const RESET: Icon = Icon('\u{e038}');
pub const RIGHT: Icon = Icon('\u{e13a}');
pub const SCORE: Icon = Icon('\u{e47c}');
pub const SPLIT: Icon = Icon('\u{eae0}');
pub const START: Icon = Icon('\u{e062}');
pub const STEP_BACK: Icon = Icon('\u{e5a4}');
pub const STEP_FORWARD: Icon = Icon('\u{e5a6}');
pub const STOP: Icon = Icon('\u{e46c}');
pub const TRAIN: Icon = Icon('\u{e62c}');
pub const UNDO: Icon = Icon('\u{e08a}');
pub const UP: Icon = Icon('\u{e13c}');
pub const VISIBLE: Icon = Icon('\u{e220}');
pub const WARNING: Icon = Icon('\u{e4e0}');
pub const ZOOM_IN: Icon = Icon('\u{e310}');
pub const ZOOM_OUT: Icon = Icon('\u{e30e}');
