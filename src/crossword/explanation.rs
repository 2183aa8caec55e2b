//! A refusal in words, with what a diagnosis can add to it.

use std::fmt::{self, Display};

use super::diagnose::{DIAGNOSIS_WORK, Diagnosis, diagnose};
use super::options::Problem;
use super::refusal::Refusal;

#[derive(Debug, thiserror::Error)]
pub struct Explanation {
    pub refusal: Refusal,
    /// Present where must-use words may be the cause.
    pub diagnosis: Option<Diagnosis>,
}

/// Finds which must-use words clash and what size holds them, in about `work` at most.
pub fn explain(refusal: Refusal, problem: &Problem, work: u64) -> Explanation {
    let too_tight = matches!(
        refusal,
        Refusal::Impossible | Refusal::NotFound | Refusal::RequiredTooLong { .. }
    );
    let diagnosis = (too_tight && !problem.options.required.is_empty())
        .then(|| diagnose(problem, work.min(DIAGNOSIS_WORK)));
    let proved = diagnosis.as_ref().is_some_and(|found| found.impossible);
    let refusal = match refusal {
        Refusal::NotFound if proved => Refusal::Impossible,
        refusal => refusal,
    };
    Explanation { refusal, diagnosis }
}

impl Display for Explanation {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{}", self.refusal)?;
        let Some(diagnosis) = &self.diagnosis else {
            return Ok(());
        };
        match &diagnosis.clash[..] {
            [] if diagnosis.impossible => write!(out, "\nit is so even with no must-use word")?,
            [] => {}
            [word] => write!(out, "\nthis must-use word does not fit: {word}")?,
            words => write!(out, "\nthese must-use words clash: {}", words.join(", "))?,
        }
        if let Some((rows, columns)) = diagnosis.size {
            let claim = if diagnosis.smallest {
                "that works"
            } else {
                "found to work"
            };
            write!(out, "\nthe smallest {claim} is size {rows}x{columns}")?;
        }
        Ok(())
    }
}
