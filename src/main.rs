use mimalloc::MiMalloc;
use questline::Metered;

#[global_allocator]
static ALLOCATOR: Metered<MiMalloc> = Metered(MiMalloc);

fn main() -> std::process::ExitCode {
    let status = questline::cli::main();
    // The process is about to end, so it need not hand its memory back page by page.
    mimalloc::option_set(mimalloc::sys::mi_option_purge_delay, -1);
    status
}
