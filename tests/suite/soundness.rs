//! `solve` says that there is no way only when there is none.

use crate::cases::Case;

fn each_exits(path: &str, status: i32) {
    let wrong = Case::all(path).into_iter().filter_map(|case| {
        let run = case.project().run(&["solve", ".", "--time", "20"]);
        let fine = run.status == status && !run.err.contains("error");
        (!fine).then(|| format!("{}: status {}\n{}{}", case.name, run.status, run.out, run.err))
    });
    let wrong: Vec<_> = wrong.collect();
    assert!(wrong.is_empty(), "{}", wrong.join("\n"));
}

#[test]
fn a_way_that_is_easy_to_overlook_is_found() {
    each_exits("tests/searches/winnable.txt", 0);
}

#[test]
fn what_no_rule_reads_does_not_put_off_the_proof() {
    each_exits("tests/searches/unwinnable.txt", 1);
}
