//! libFuzzer on one of the targets of `tests/fuzz`. `tools/fuzz.mjs` builds and runs it.

#![no_main]

#[path = "../../tests/fuzz/mutate.rs"]
mod mutate;
#[path = "../../tests/fuzz/targets/mod.rs"]
mod targets;

use std::sync::LazyLock;
use std::{env, fs};

use libfuzzer_sys::{fuzz_mutator, fuzz_target, fuzzer_mutate};
use targets::{TARGETS, Target};

static TARGET: LazyLock<&Target> = LazyLock::new(|| {
    let name = env::var("MASUME_FUZZ").unwrap_or_default();
    let found = TARGETS.iter().find(|target| target.name == name);
    found.unwrap_or_else(|| panic!("choose among {:?}", TARGETS.map(|target| target.name)))
});

/// Into the folder that it is run in, which is libFuzzer's corpus.
fn write_seeds() {
    for (index, seed) in (TARGET.seeds)().iter().enumerate() {
        fs::write(format!("seed-{index}"), seed).expect("the corpus is writable");
    }
}

fuzz_target!(init: write_seeds(), |input: &[u8]| {
    (TARGET.check)(input);
});

// libFuzzer's own changes learn the readers' constants, and ours keep UTF-8 and JSON whole.
fuzz_mutator!(|data: &mut [u8], size: usize, most: usize, seed: u32| {
    if seed.is_multiple_of(3) {
        return fuzzer_mutate(data, size, most);
    }
    let changed = mutate::mutate(&data[..size], seed.into());
    let size = changed.len().min(most);
    data[..size].copy_from_slice(&changed[..size]);
    size
});
