//! Finds cells for the keyword's letters, no two in one word.

use super::layout::Layout;
use super::pattern::{Pattern, Spot};
use crate::crossword::model::Letter;

/// A cell for each letter, or `None` where a greedy choice left none.
pub fn cells<const N: usize>(layout: &mut Layout<N>, keyword: &[Letter]) -> Vec<Option<Spot>> {
    let mut places = vec![Vec::new(); keyword.len()];
    if keyword.is_empty() {
        return Vec::new();
    }
    for &spot in layout.board.spots.iter().step_by(2) {
        let letter = layout.letter(spot);
        for index in (0..keyword.len()).filter(|&index| Some(keyword[index]) == letter) {
            places[index].push(spot);
        }
    }
    layout.work += 300 + 3 * layout.board.spots.len() as u64;
    let mut scarcest_first: Vec<usize> = (0..keyword.len()).collect();
    scarcest_first.sort_by_key(|&index| places[index].len());

    let mut chosen = vec![None; keyword.len()];
    let mut taken = Pattern::EMPTY;
    let words = |spot: Spot| {
        [spot, spot.turned()]
            .into_iter()
            .filter(|&spot| layout.covered.has(spot))
    };
    for index in scarcest_first {
        let free = places[index]
            .iter()
            .filter(|&&spot| words(spot).all(|spot| !taken.has(spot)));
        // A crossing uses up two words.
        chosen[index] = free.min_by_key(|&&spot| words(spot).count()).copied();
        for slot in chosen[index]
            .into_iter()
            .flat_map(words)
            .map(|spot| layout.covered.run(spot))
        {
            taken.0[slot.line] |= slot.mask();
        }
    }
    chosen
}
