//! Measures varisat's work and stops it.
//!
//! varisat has no interrupt. It is asked for a proof, and a failed write of that ends the solve. The
//! format is varisat's own, because its DRAT writer panics when clauses are added between solves.
//!
//! The proof's bytes differ between native code and wasm, which choose different widths for its
//! hashes, but its steps do not. So the steps are read, and work is the count of their numbers.

use std::cell::RefCell;
use std::collections::HashSet;
use std::io;
use std::rc::Rc;

use super::{Monitor, Verdict};

/// The monitor hears of solving in exactly these amounts, wherever the writes happen to fall.
const WORK_PER_REPORT: u64 = 250;
const NUMBERS_PER_WORK: u64 = 6;

/// Shared between the formula and the proof writer inside varisat.
pub struct Meter<'a> {
    pub monitor: &'a mut dyn Monitor,
    /// Once set, the formula is incomplete or its solver unusable, and the monitor hears no more.
    pub ended: Option<Verdict>,
    /// Proof that is written outside a solve is reported in the next, so that the order is fixed.
    pub solving: bool,
    pub proof: Proof,
}

impl<'a> Meter<'a> {
    pub fn new(monitor: &'a mut dyn Monitor) -> Self {
        Self {
            monitor,
            ended: None,
            solving: false,
            proof: Proof::default(),
        }
    }

    pub fn spend(&mut self, work: u64) {
        if self.ended.is_none() && !self.monitor.spend(work) {
            self.ended = Some(Verdict::Interrupted);
        }
    }
}

pub struct ProofSink<'a>(pub Rc<RefCell<Meter<'a>>>);

impl io::Write for ProofSink<'_> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        let mut meter = self.0.borrow_mut();
        meter.proof.read(bytes);
        while meter.solving && meter.proof.numbers >= WORK_PER_REPORT * NUMBERS_PER_WORK {
            meter.proof.numbers -= WORK_PER_REPORT * NUMBERS_PER_WORK;
            meter.spend(WORK_PER_REPORT);
        }
        match meter.ended {
            None => Ok(bytes.len()),
            Some(_) => Err(io::ErrorKind::TimedOut.into()),
        }
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

#[derive(Clone, Copy)]
enum Field {
    Number,
    /// A variable that varisat has dropped, since it knows its value.
    Settled,
    /// A length, then so many items of this many numbers.
    List(u64),
}

/// The fields of a step, as in `binary_format.rs` of varisat-internal-proof 0.2.2.
fn fields(code: u64) -> &'static [Field] {
    use Field::{List, Number, Settled};
    match code {
        1 => &[Settled],
        0 | 2 => &[Number, Number],
        3..=6 | 13 => &[Number],
        7 | 8 | 17 => &[List(1), List(1)],
        9 => &[List(2)],
        10..=12 | 14..=16 => &[List(1)],
        _ => &[],
    }
}

/// What is kept of the proof.
#[derive(Default)]
pub struct Proof {
    /// The indices of the variables that varisat has dropped.
    pub settled: HashSet<usize>,
    /// Numbers in lists that are not yet reported as work.
    numbers: u64,
    /// The start of a number whose end is yet to be written.
    unread: Vec<u8>,
    /// What is left of the current list, and of the current step.
    skip: u64,
    fields: &'static [Field],
}

impl Proof {
    fn read(&mut self, bytes: &[u8]) {
        let mut unread = std::mem::take(&mut self.unread);
        unread.extend(bytes);
        let mut rest = &unread[..];
        while let Some((number, after)) = split_number(rest) {
            rest = after;
            if self.skip > 0 {
                self.skip -= 1;
            } else {
                self.take(value(number));
            }
        }
        self.unread = rest.to_vec();
    }

    fn take(&mut self, number: u64) {
        match self.fields.split_off_first() {
            None => self.fields = fields(number),
            Some(Field::Number) => {}
            Some(Field::Settled) => _ = self.settled.insert(number as usize),
            Some(Field::List(width)) => {
                self.skip = number * width;
                self.numbers += self.skip;
            }
        }
    }
}

/// A number has one byte more than it has trailing zero bits.
fn split_number(bytes: &[u8]) -> Option<(&[u8], &[u8])> {
    let zeros = match *bytes {
        [0, second, ..] => 8 + second.trailing_zeros(),
        [first, ..] => first.trailing_zeros(),
        [] => return None,
    };
    bytes.split_at_checked(zeros as usize + 1)
}

/// Only the code of the last step is too long to come out whole, and it has no fields either way.
fn value(number: &[u8]) -> u64 {
    let bits = (number.iter().rev()).fold(0, |bits, &byte| bits << 8 | u64::from(byte));
    bits >> number.len()
}

#[cfg(test)]
mod tests {
    use varisat::{ExtendFormula, Lit, ProofFormat, Solver};

    use super::*;

    #[test]
    fn reads_a_proof_however_it_is_cut() {
        let mut bytes = Vec::new();
        let mut solver = Solver::new();
        solver.write_proof(&mut bytes, ProofFormat::Varisat);
        for clause in [[1, 2], [1, -2], [3, 4], [-3, -4], [-1, 200]] {
            solver.add_clause(&clause.map(Lit::from_dimacs));
        }
        solver.assume(&[Lit::from_dimacs(-1)]);
        assert!(!solver.solve().unwrap());
        solver.assume(&[]);
        solver.add_clause(&[Lit::from_dimacs(-3)]);
        assert!(solver.solve().unwrap());
        drop(solver);

        let read = |chunk| {
            let mut proof = Proof::default();
            bytes.chunks(chunk).for_each(|bytes| proof.read(bytes));
            assert!(proof.unread.is_empty() && proof.fields.is_empty() && proof.skip == 0);
            (proof.settled, proof.numbers)
        };
        assert_eq!(read(1).0, HashSet::from([0, 2, 3, 199]));
        assert_eq!(read(1), read(bytes.len()));
    }
}
