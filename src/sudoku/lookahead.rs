//! Chooses assumptions that keep the chart small.
//!
//! Each choice is first judged by how many candidates its branches leave. The chart is then planned
//! to the end again and again, each time trying more of the promising choices at every fork, until
//! the budget is spent. The seven rules stand in for whatever rules the chart uses.

use std::collections::HashMap;
use std::rc::Rc;

use super::Candidates;
use super::candidates::Choice;

/// How many branches one chart may settle in search of a better plan. It bounds the time.
const BUDGET: usize = 60_000;
/// The most choices tried at the first fork. Each further fork tries half as many.
const WIDEST: usize = 64;
/// A branch's forks grow about tenfold with this many more candidates.
const TENFOLD: f64 = 120.0;

#[derive(Default)]
pub(super) struct Lookahead {
    spent: usize,
    plans: HashMap<Candidates, Plan>,
}

/// What is known of one stalled sheet.
#[derive(Clone)]
struct Plan {
    /// The most promising first.
    prospects: Rc<[Prospect]>,
    /// How many of them were tried.
    width: usize,
    best: usize,
    forks: usize,
}

/// A choice, and those of its branches that stall.
struct Prospect {
    choice: Choice,
    stalled: Vec<Candidates>,
    cost: f64,
}

impl Lookahead {
    /// `sheet` must have stalled.
    pub fn choose(&mut self, sheet: &Candidates) -> Choice {
        let mut plan = self.plan(sheet, 1);
        while plan.width < WIDEST && self.spent < BUDGET {
            plan = self.plan(sheet, 2 * plan.width);
        }
        plan.prospects[plan.best].choice.clone()
    }

    fn plan(&mut self, sheet: &Candidates, width: usize) -> Plan {
        let mut plan = (self.plans.get(sheet).cloned()).unwrap_or_else(|| self.survey(sheet));
        if plan.width >= width {
            return plan;
        }
        for (index, prospect) in plan.prospects.iter().enumerate().take(width) {
            if index > 0 && self.spent >= BUDGET {
                break;
            }
            // Each stalled branch has at least one fork, until it is known to have more.
            let mut forks = 1 + prospect.stalled.len();
            for branch in &prospect.stalled {
                if forks < plan.forks {
                    forks += self.plan(branch, width.div_ceil(2)).forks - 1;
                }
            }
            if forks < plan.forks {
                (plan.best, plan.forks) = (index, forks);
            }
        }
        plan.width = width;
        self.plans.insert(*sheet, plan.clone());
        plan
    }

    fn survey(&mut self, sheet: &Candidates) -> Plan {
        let weigh = |choice: Choice| {
            self.spent += choice.options.len();
            let branches = choice.options.iter().filter_map(|&option| {
                let mut branch = *sheet;
                branch.place(option);
                (branch.settle_seven() && !branch.is_full()).then_some(branch)
            });
            let stalled: Vec<Candidates> = branches.collect();
            let weight = |branch: &Candidates| libm::exp10(branch.count() as f64 / TENFOLD);
            Prospect {
                cost: stalled.iter().map(weight).sum(),
                choice,
                stalled,
            }
        };
        let mut prospects: Vec<Prospect> =
            sheet.narrowest_choices().into_iter().map(weigh).collect();
        prospects.sort_by(|a, b| a.cost.total_cmp(&b.cost));
        Plan {
            prospects: prospects.into(),
            width: 0,
            best: 0,
            forks: usize::MAX,
        }
    }
}
