/* tslint:disable */
/* eslint-disable */

/**
 * A game of the page's world.
 */
export class Engine {
    free(): void;
    [Symbol.dispose](): void;
    /**
     * Notes a line on which an earlier engine crashed. The play file keeps it, for the author, and takes it back.
     */
    abandon(line: string, cause: string): string;
    /**
     * Starts a new game.
     */
    begin(seed: bigint): string;
    /**
     * Plays one of the page's own commands, such as `undo`, which an open question must not take for its answer.
     */
    command(command: string, columns: number): string;
    /**
     * The part of a line that completion keeps, and the ways to go on from that.
     */
    complete(line: string): string;
    /**
     * Adds the save in a file to the named saves, and restores it.
     */
    import_save(file: string, text: string, columns: number): string;
    /**
     * The map so far.
     */
    map(): string;
    /**
     * Loads the world in a bundle, which is JSON. `begin` or `resume` comes next.
     */
    constructor(bundle: string);
    /**
     * Plays a line. A drawing in its answer is to fit so many columns.
     */
    play(line: string, columns: number): string;
    /**
     * Compiles the scripts that have not been needed yet, so that no turn has to wait for that.
     */
    prepare(): string;
    /**
     * Returns to a game by replaying its record, so that all of it can still be undone. If the world has changed, that
     * may not come to the state in `save`. The game then goes on from the save, with a new record.
     */
    resume(record: string, save: string): string;
    /**
     * Takes the named saves as JSON: a list of each one's name, text and date.
     */
    set_saves(saves: string): string;
    /**
     * What `questline replay` prints for a play file of this world.
     */
    transcript(play_file: string): string;
    /**
     * The line that walks to a tile, if any does.
     */
    way_to_tile(x: number, y: number): string;
}

export function start(): void;

export type InitInput = RequestInfo | URL | Response | BufferSource | WebAssembly.Module;

export interface InitOutput {
    readonly memory: WebAssembly.Memory;
    readonly __wbg_engine_free: (a: number, b: number) => void;
    readonly engine_abandon: (a: number, b: number, c: number, d: number, e: number) => [number, number];
    readonly engine_begin: (a: number, b: bigint) => [number, number];
    readonly engine_command: (a: number, b: number, c: number, d: number) => [number, number];
    readonly engine_complete: (a: number, b: number, c: number) => [number, number];
    readonly engine_import_save: (a: number, b: number, c: number, d: number, e: number, f: number) => [number, number, number, number];
    readonly engine_map: (a: number) => [number, number];
    readonly engine_new: (a: number, b: number) => [number, number, number];
    readonly engine_play: (a: number, b: number, c: number, d: number) => [number, number];
    readonly engine_prepare: (a: number) => [number, number];
    readonly engine_resume: (a: number, b: number, c: number, d: number, e: number) => [number, number, number, number];
    readonly engine_set_saves: (a: number, b: number, c: number) => [number, number, number, number];
    readonly engine_transcript: (a: number, b: number, c: number) => [number, number, number, number];
    readonly engine_way_to_tile: (a: number, b: number, c: number) => [number, number];
    readonly start: () => void;
    readonly __wbindgen_externrefs: WebAssembly.Table;
    readonly __wbindgen_malloc: (a: number, b: number) => number;
    readonly __wbindgen_realloc: (a: number, b: number, c: number, d: number) => number;
    readonly __wbindgen_free: (a: number, b: number, c: number) => void;
    readonly __externref_table_dealloc: (a: number) => void;
    readonly __wbindgen_start: () => void;
}

export type SyncInitInput = BufferSource | WebAssembly.Module;

/**
 * Instantiates the given `module`, which can either be bytes or
 * a precompiled `WebAssembly.Module`.
 *
 * @param {{ module: SyncInitInput }} module - Passing `SyncInitInput` directly is deprecated.
 *
 * @returns {InitOutput}
 */
export function initSync(module: { module: SyncInitInput } | SyncInitInput): InitOutput;

/**
 * If `module_or_path` is {RequestInfo} or {URL}, makes a request and
 * for everything else, calls `WebAssembly.instantiate` directly.
 *
 * @param {{ module_or_path: InitInput | Promise<InitInput> }} module_or_path - Passing `InitInput` directly is deprecated.
 *
 * @returns {Promise<InitOutput>}
 */
export default function __wbg_init (module_or_path: { module_or_path: InitInput | Promise<InitInput> } | InitInput | Promise<InitInput>): Promise<InitOutput>;
