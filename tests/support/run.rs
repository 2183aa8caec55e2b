//! Runs the command line.

use assert_cmd::cargo::cargo_bin_cmd;

pub struct Run {
    pub succeeded: bool,
    pub output: String,
    pub errors: String,
}

/// Single spaces part the arguments. Files are looked for in Cargo's folder for tests.
pub fn masume(arguments: &str, input: impl AsRef<[u8]>) -> Run {
    let mut command = cargo_bin_cmd!("masume");
    command.current_dir(env!("CARGO_TARGET_TMPDIR"));
    command.args(arguments.split(' '));
    let done = command.write_stdin(input.as_ref()).output().unwrap();
    let text = |bytes| String::from_utf8_lossy(bytes).into_owned();
    Run {
        succeeded: done.status.success(),
        output: text(&done.stdout),
        errors: text(&done.stderr),
    }
}

/// The output of a run that must succeed.
#[track_caller]
pub fn printed(arguments: &str, input: impl AsRef<[u8]>) -> String {
    let run = masume(arguments, input);
    assert!(run.succeeded, "{arguments}: {}", run.errors);
    run.output
}

#[track_caller]
pub fn assert_refused(arguments: &str, input: impl AsRef<[u8]>, cause: &str) {
    let Run {
        succeeded,
        output,
        errors,
    } = masume(arguments, input);
    let refused = !succeeded && output.is_empty() && errors.contains(cause);
    assert!(refused, "{arguments}: {errors}");
}
