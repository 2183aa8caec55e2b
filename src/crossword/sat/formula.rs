//! varisat with constants, gates and a memory budget.
//!
//! When varisat learns a variable's value it drops it, and gives its number to the next variable
//! that it meets, picking among such numbers in the order of a hash set. That order differs in wasm.
//! For a run to be the same everywhere, every variable is therefore made before the first solve,
//! and later clauses name none that was dropped.

use std::cell::{RefCell, RefMut};
use std::rc::Rc;

use varisat::config::SolverConfigUpdate;
use varisat::{ExtendFormula, Lit, ProofFormat, Solver};

use super::meter::{Meter, ProofSink};
use super::{Monitor, Verdict};

/// The most bytes that a formula may take, by the estimates below. The rest of a worker's 256 MB
/// is for learnt clauses, growing vectors and the search.
const BUDGET: u64 = 120_000_000;
pub const VARIABLE_BYTES: u64 = 260;
pub const LITERAL_BYTES: u64 = 10;
/// Bytes of formula that one unit of work adds.
const BUILT_PER_WORK: u64 = 400;
/// The monitor hears of building after each so many bytes.
const BUILT_PER_REPORT: u64 = 1 << 19;

/// Slower than varisat's 0.95, which suits long refutations.
const VSIDS_DECAY: f32 = 0.98;
/// Learnt clauses run to hundreds of literals, so keeping few is quicker and bounds the memory.
const CONFLICTS_PER_REDUCTION: u64 = 2_000;
/// Up to this many literals exclude each other pair by pair.
const PAIRWISE: usize = 12;

/// The work of building a formula of this many bytes, if it fits.
pub fn work_of(bytes: u64) -> Option<u64> {
    (bytes <= BUDGET).then_some(bytes / BUILT_PER_WORK)
}

/// The value of every variable.
#[derive(Clone)]
pub struct Assignment(Vec<bool>);

impl Assignment {
    pub fn holds(&self, literal: Lit) -> bool {
        self.0[literal.index()] == literal.is_positive()
    }
}

pub struct Formula<'a> {
    solver: Solver<'a>,
    meter: Rc<RefCell<Meter<'a>>>,
    variables: usize,
    bytes: u64,
    /// The last one found, which holds the value of every dropped variable.
    assignment: Option<Assignment>,
}

/// The literal that is always `value`.
pub fn constant(value: bool) -> Lit {
    Lit::from_index(0, value)
}

impl<'a> Formula<'a> {
    pub fn new(monitor: &'a mut dyn Monitor) -> Self {
        let meter = Rc::new(RefCell::new(Meter::new(monitor)));
        let mut config = SolverConfigUpdate::new();
        config.vsids_decay = Some(VSIDS_DECAY);
        config.reduce_locals_interval = Some(CONFLICTS_PER_REDUCTION);
        let mut solver = Solver::new();
        solver.config(&config).expect("the settings are in range");
        solver.write_proof(ProofSink(Rc::clone(&meter)), ProofFormat::Varisat);
        solver.add_clause(&[constant(true)]);
        Self {
            solver,
            meter,
            variables: 1,
            bytes: 0,
            assignment: None,
        }
    }

    pub fn monitor(&self) -> RefMut<'_, dyn Monitor + 'a> {
        RefMut::map(self.meter.borrow_mut(), |meter| meter.monitor)
    }

    /// Reports work that was done beside the solver.
    pub fn spend(&self, work: u64) {
        self.meter.borrow_mut().spend(work);
    }

    /// Whether the run has ended, after which clauses are dropped and long loops should give up.
    pub fn ended(&self) -> bool {
        self.meter.borrow().ended.is_some()
    }

    pub fn variable(&mut self) -> Lit {
        debug_assert!(self.assignment.is_none());
        self.grow(VARIABLE_BYTES);
        self.variables += 1;
        Lit::from_index(self.variables - 1, true)
    }

    pub fn variables(&mut self, count: usize) -> Vec<Lit> {
        (0..count).map(|_| self.variable()).collect()
    }

    /// If all `premises` hold, so does one of the `conclusions`.
    pub fn imply(&mut self, premises: &[Lit], conclusions: &[Lit]) {
        let negated = premises.iter().map(|&premise| !premise);
        let clause: Vec<Lit> = (negated.chain(conclusions.iter().copied()))
            .map(|literal| self.current(literal))
            .filter(|&literal| literal != constant(false))
            .collect();
        if !clause.contains(&constant(true)) && !self.ended() {
            self.solver.add_clause(&clause);
            self.grow(clause.len() as u64 * LITERAL_BYTES);
        }
    }

    pub fn require_any(&mut self, literals: &[Lit]) {
        self.imply(&[], literals);
    }

    pub fn forbid_all(&mut self, literals: &[Lit]) {
        self.imply(literals, &[]);
    }

    /// A literal that holds exactly when all of `inputs` do.
    pub fn and(&mut self, inputs: &[Lit]) -> Lit {
        let mut open = inputs.to_vec();
        open.retain(|&input| input != constant(true));
        match open[..] {
            _ if open.contains(&constant(false)) => constant(false),
            [] => constant(true),
            [only] => only,
            _ => {
                let output = self.variable();
                self.imply(&open, &[output]);
                for input in open {
                    self.imply(&[output], &[input]);
                }
                output
            }
        }
    }

    /// A literal that holds exactly when one of `inputs` does.
    pub fn or(&mut self, inputs: &[Lit]) -> Lit {
        let negated: Vec<Lit> = inputs.iter().map(|&input| !input).collect();
        !self.and(&negated)
    }

    /// The product encoding: literals stand in a table, of which one row and one column may hold.
    pub fn at_most_one(&mut self, literals: &[Lit]) {
        if literals.len() <= PAIRWISE {
            for (index, &first) in literals.iter().enumerate() {
                for &second in &literals[..index] {
                    self.forbid_all(&[first, second]);
                }
            }
            return;
        }
        let columns = self.variables(literals.len().isqrt());
        let rows = self.variables(literals.len().div_ceil(columns.len()));
        for (index, &literal) in literals.iter().enumerate() {
            self.imply(&[literal], &[rows[index / columns.len()]]);
            self.imply(&[literal], &[columns[index % columns.len()]]);
        }
        self.at_most_one(&rows);
        self.at_most_one(&columns);
    }

    /// An assignment that satisfies the formula and the `assumptions`, or why there is none.
    pub fn solve(&mut self, assumptions: &[Lit]) -> Result<Assignment, Verdict> {
        if let Some(verdict) = self.meter.borrow().ended {
            return Err(verdict);
        }
        self.solver.assume(assumptions);
        self.meter.borrow_mut().solving = true;
        let satisfiable = self.solver.solve();
        self.meter.borrow_mut().solving = false;
        match (satisfiable, self.meter.borrow().ended) {
            (Ok(true), None) => {}
            (Ok(false), None) => return Err(Verdict::Proved),
            (_, ended) => return Err(ended.unwrap_or(Verdict::Interrupted)),
        }
        let mut values = vec![false; self.variables];
        for literal in self.solver.model().into_iter().flatten() {
            values[literal.index()] = literal.is_positive();
        }
        Ok(self.assignment.insert(Assignment(values)).clone())
    }

    /// After UNSAT: some of the assumptions, which are enough for it.
    pub fn core(&self) -> &[Lit] {
        self.solver.failed_core().unwrap_or_default()
    }

    /// `literal`, or its value if varisat has dropped it.
    fn current(&self, literal: Lit) -> Lit {
        match &self.assignment {
            Some(last) if self.meter.borrow().proof.settled.contains(&literal.index()) => {
                constant(last.holds(literal))
            }
            _ => literal,
        }
    }

    fn grow(&mut self, bytes: u64) {
        let reported = self.bytes / BUILT_PER_REPORT;
        self.bytes += bytes;
        let due = self.bytes / BUILT_PER_REPORT - reported;
        if due > 0 {
            let mut meter = self.meter.borrow_mut();
            meter.spend(due * BUILT_PER_REPORT / BUILT_PER_WORK);
            if self.bytes > BUDGET {
                meter.ended.get_or_insert(Verdict::TooLarge);
            }
        }
    }
}
