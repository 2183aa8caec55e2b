//! Words that share letters, however indirectly, are a family. A grid holds words of one family only,
//! which bounds what it can earn.

use super::model::{Candidate, Model};
use super::options::SIDES;

pub struct Families {
    /// By letter: the bonuses of its family's words.
    worths: Vec<i32>,
    /// By length: the most that one family earns with words no longer.
    ceilings: [i32; *SIDES.end() + 1],
}

impl Families {
    pub fn new(model: &Model) -> Self {
        let mut parents: Vec<usize> = (0..model.alphabet.size()).collect();
        for word in model.words.iter() {
            let family = root(&mut parents, word.letters[0] as usize);
            for &letter in &word.letters[1..] {
                let other = root(&mut parents, letter as usize);
                parents[other] = family;
            }
        }
        let mut shortest_first = Vec::from_iter(model.words.iter().filter(|word| word.bonus > 0));
        shortest_first.sort_by_key(|word| word.letters.len());
        let (mut earned, mut most) = (vec![0; parents.len()], 0);
        let mut ceilings = [0; *SIDES.end() + 1];
        for word in shortest_first {
            let family = root(&mut parents, word.letters[0] as usize);
            earned[family] += word.bonus;
            most = most.max(earned[family]);
            ceilings[word.letters.len()..].fill(most);
        }
        let worths = (0..parents.len()).map(|letter| earned[root(&mut parents, letter)]);
        Self {
            worths: worths.collect(),
            ceilings,
        }
    }

    /// The most that a grid with this word can earn.
    pub fn worth(&self, word: &Candidate) -> i32 {
        self.worths[word.letters[0] as usize]
    }

    /// The most that a grid can earn with words of at most this length.
    pub fn ceiling(&self, length: usize) -> i32 {
        self.ceilings[length]
    }
}

/// Union-find, with path halving.
fn root(parents: &mut [usize], mut letter: usize) -> usize {
    while parents[letter] != letter {
        parents[letter] = parents[parents[letter]];
        letter = parents[letter];
    }
    letter
}
