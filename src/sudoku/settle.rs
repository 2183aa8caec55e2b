//! Applies rules to exhaustion, in bulk and with no record of the steps.

use wide::u32x4;

use super::cells::Cells;
use super::rules::{Repertoire, hidden_singles, naked_singles};
use super::{Candidate, Candidates, Size, Unit};

/// Each function but the first two says whether the sheet is still free of contradiction.
impl Candidates {
    /// Rule 2 alone.
    pub(super) fn settle_boxes(&mut self) {
        while self.fill_hidden(self.size.boxes()) {}
    }

    /// Rules 1 to 3.
    pub(super) fn settle_singles(&mut self) {
        while self.fill_naked() || self.fill_hidden(self.size.units()) {}
    }

    /// Rules 1 to 5.
    pub(super) fn settle_intersections(&mut self) -> bool {
        if self.size == Size::Nine {
            return self.sweep();
        }
        loop {
            self.settle_singles();
            if !self.take_step(Repertoire::INTERSECTIONS) {
                return self.contradiction().is_none();
            }
        }
    }

    /// The seven rules.
    pub(super) fn settle_seven(&mut self) -> bool {
        while self.settle_intersections() {
            if self.is_full() || !self.take_step(Repertoire::PAIRS) {
                return true;
            }
        }
        false
    }

    /// Whether there was a step to take.
    pub(super) fn take_step(&mut self, repertoire: Repertoire) -> bool {
        let step = repertoire.next_step(self);
        step.map(|step| self.apply(&step.effect)).is_some()
    }

    fn fill_naked(&mut self) -> bool {
        let before = *self;
        naked_singles(&before).for_each(|single| self.place_if_possible(single));
        self.open != before.open
    }

    fn fill_hidden(&mut self, units: &'static [(Unit, Cells)]) -> bool {
        let before = *self;
        hidden_singles(&before, units).for_each(|(single, _)| self.place_if_possible(single));
        self.open != before.open
    }

    /// Of two singles that clash, the second is left out, and shows as a contradiction.
    fn place_if_possible(&mut self, single: Candidate) {
        if self.spots(single.digit).contains(single.cell) {
            self.place(single);
        }
    }

    /// Rules 1 to 5 on a 9×9 grid, for all the cells of a digit at once. A lane is a band:
    ///
    /// ```text
    ///  0  1  2 |  3  4  5 |  6  7  8
    ///  9 10 11 | 12 13 14 | 15 16 17
    /// 18 19 20 | 21 22 23 | 24 25 26
    /// ```
    ///
    /// In a band, a digit matches rows to boxes one to one, and in a stack columns to boxes.
    /// Dropping what lies in no such matching is rules 4 and 5, and it leaves every hidden single
    /// alone in its row.
    fn sweep(&mut self) -> bool {
        let mut places: [u32x4; 9] = self.places.map(to_lanes);
        let everywhere = lanes(BAND);
        loop {
            let (mut once, mut twice) = (u32x4::ZERO, u32x4::ZERO);
            for spots in places {
                twice |= once & spots;
                once |= spots;
            }
            if once != everywhere {
                return false;
            }
            let before = places;
            let (mut alone, mut taken, mut clash) = ([u32x4::ZERO; 9], u32x4::ZERO, u32x4::ZERO);
            for (spots, alone) in places.iter_mut().zip(&mut alone) {
                let naked = *spots & !twice;
                *spots = match_columns(match_rows(*spots & !whole_rows(naked) | naked));
                *alone = *spots & !whole_rows(*spots & (*spots - lanes(ROW_STARTS)));
                clash |= taken & *alone;
                taken |= *alone;
            }
            if clash != u32x4::ZERO {
                return false;
            }
            for (spots, alone) in places.iter_mut().zip(alone) {
                *spots = *spots & !taken | alone;
            }
            if places == before {
                self.places = places.map(from_lanes);
                self.open = from_lanes(twice);
                // A digit with no matching in one band has by now lost all its places.
                return !self.places.contains(&Cells::NONE);
            }
        }
    }
}

// In octal, a digit is the three cells that a row has in a box.
const BAND: u32 = 0o777_777_777;
const ROW_STARTS: u32 = 0o001_001_001;
const BOX_STARTS: u32 = 0o111_111_111;

fn to_lanes(cells: Cells) -> u32x4 {
    u32x4::new([0, 32, 64, 96].map(|shift| (cells.0 >> shift) as u32))
}

fn from_lanes(bands: u32x4) -> Cells {
    let [top, middle, bottom, _] = bands.to_array().map(u128::from);
    Cells(top | middle << 32 | bottom << 64)
}

#[inline(always)]
fn lanes(bits: u32) -> u32x4 {
    u32x4::new([bits, bits, bits, 0])
}

/// Every cell of each row that holds any of `cells`.
#[inline(always)]
fn whole_rows(cells: u32x4) -> u32x4 {
    let (low, high) = (lanes(0o377_377_377), lanes(0o400_400_400));
    let any = (((cells & low) + low) | cells) & high;
    (any << 1) - (any >> 8)
}

/// Rotates each field of three `WIDTH`-bit parts by one part. `last` marks the fields' last parts.
#[inline(always)]
fn rotate<const WIDTH: i32>(bits: u32x4, last: u32) -> u32x4 {
    (bits >> WIDTH) & lanes(BAND & !last) | (bits << (2 * WIDTH)) & lanes(last)
}

#[inline(always)]
fn match_rows(spots: u32x4) -> u32x4 {
    let next_row = |bits| rotate::<9>(bits, 0o777_000_000);
    let next_box = |bits| rotate::<3>(bits, 0o700_700_700);
    let present = (spots | spots >> 1 | spots >> 2) & lanes(BOX_STARTS);
    let right = next_box(present);
    let far = next_box(right);
    let viable = next_row(right & next_row(far) | far & next_row(right));
    spots & ((viable << 3) - viable)
}

#[inline(always)]
fn match_columns(spots: u32x4) -> u32x4 {
    let next_column = |bits| rotate::<1>(bits, 0o444_444_444);
    let next_band = |bits: u32x4| {
        let [top, middle, bottom, spare] = bits.to_array();
        u32x4::new([middle, bottom, top, spare])
    };
    let present = (spots | spots >> 9 | spots >> 18) & lanes(0o777);
    let right = next_column(present);
    let far = next_column(right);
    let viable = next_band(right & next_band(far) | far & next_band(right));
    spots & (viable | viable << 9 | viable << 18)
}
