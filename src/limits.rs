//! Every limit that a world, script or player can meet. `docs/limits.md` lists them for users.

use std::time::Duration;

pub const MIB: usize = 1 << 20;

/// Bytes in a save. It has room for the largest state, with every character escaped.
pub const SAVE_BYTES: usize = 2048 * MIB;
/// Bytes in one world, script or data file.
pub const FILE_BYTES: usize = 64 * MIB;
/// Bytes in all the files of one world.
pub const WORLD_BYTES: usize = 256 * MIB;
/// Levels of lists and maps in YAML or a stored value, of `extends` and `include`, and of kinds.
pub const NESTING: usize = 50;
/// What YAML aliases may add to a file, in bytes of memory.
pub const ALIAS_BYTES: usize = 256 * MIB;
/// Locations, things and quests together, those created in play included.
pub const ENTITIES: usize = 1_000_000;
/// Tiles along one side of a room.
pub const GRID_SIDE: usize = 4_000;
/// Tiles in all the room files of one dungeon.
pub const DUNGEON_TILES: usize = 64_000_000;
/// Faults reported by one load.
pub const DIAGNOSTICS: usize = 1_000;
/// Syntax errors read around in one file. Each costs another reading of it.
pub const SYNTAX_ERRORS: usize = 20;
/// A suggestion costs a pass over every id, so only the first faults get one.
pub const SUGGESTIONS: usize = 50;

/// Bytes in a line of input.
pub const LINE_BYTES: usize = MIB;
/// Words in one command, free text aside.
pub const COMMAND_WORDS: usize = 200;
/// Turns that `undo` can take back.
pub const UNDO_TURNS: usize = 1_000;
/// Bytes of replaced text and lists kept for `undo`, and bytes that scripts may keep in the state.
pub const STORED_BYTES: usize = 128 * MIB;
/// Rounds after which a fight breaks off.
pub const FIGHT_ROUNDS: usize = 10_000;
/// Rounds without a wound after which a fight breaks off.
pub const BLOODLESS_ROUNDS: usize = 100;

/// Script operations in one turn.
pub const FUEL: u64 = 20_000_000;
/// CPU time for the scripts of one turn. Work is charged to `FUEL`, so this is only a backstop.
pub const SCRIPT_TIME: Duration = Duration::from_secs(10);
/// Memory that the scripts of one turn may take.
pub const SCRIPT_BYTES: usize = 128 * MIB;
/// Hooks running inside one another.
pub const HOOK_DEPTH: usize = 64;
/// Script functions running inside one another.
pub const CALL_DEPTH: usize = 256;
/// Expressions inside one another. Each `else if` counts as one.
pub const EXPRESSION_DEPTH: usize = 1_000;
/// Dice in one `roll`.
pub const DICE: i64 = 10_000;
/// Timers, or questions, waiting at once.
pub const PENDING: usize = 10_000;
/// Stack reserved for a turn, enough to free the deepest value that fits in `SCRIPT_BYTES`.
pub const STACK_BYTES: usize = 256 * MIB;

/// Memory that a search may hold. A table that doubles can take it to half as much again before it stops.
pub const SEARCH_BYTES: usize = 1024 * MIB;
