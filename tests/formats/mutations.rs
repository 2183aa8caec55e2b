//! Whatever opens must be safe to draw and to write in every form.

use masume::format::{AnyDocument, Exchange, Report};
use masume::sheet::{Sheet, plain_text};
use rand_xoshiro::Xoshiro256PlusPlus;
use rand_xoshiro::rand_core::{Rng, SeedableRng};

use crate::links::{expanded, packed};
use crate::{LINK, PHRASES, SAVED, crossword, open};

const SPLICES: [&str; 14] = [
    "",
    "0",
    "9",
    "99999999999",
    "4294967295",
    "#",
    "_",
    "\u{3099}",
    "ー",
    "<x>",
    "\n",
    "\\n",
    "&",
    "🙂",
];

/// Replaces a character or two of `text`.
fn mutated(text: &str, random: &mut impl Rng) -> String {
    let mut pieces: Vec<&str> = text.split_inclusive(|_| true).collect();
    for _ in 0..=random.next_u32() % 2 {
        let at = random.next_u32() as usize % pieces.len();
        pieces[at] = SPLICES[random.next_u32() as usize % SPLICES.len()];
    }
    pieces.concat()
}

fn use_every_way(any: AnyDocument) {
    let sheet = Sheet::new(&any, Some("https://example.org/"));
    assert!(sheet.is_none_or(|sheet| !sheet.html().contains("<x>")));
    assert_eq!(
        AnyDocument::open(any.to_json().as_bytes()).as_ref(),
        Ok(&any)
    );
    let document = crossword(any);
    assert_eq!(
        Report::new(&document).is_some(),
        plain_text(&document).is_some()
    );
    for format in [Exchange::Ipuz, Exchange::Xd, Exchange::Puz] {
        drop(document.export(format));
    }
}

#[test]
fn no_mutation_of_a_file_or_link_panics() {
    let ipuz = open(SAVED).unwrap().export(Exchange::Ipuz).unwrap();
    let (ipuz, shared) = (String::from_utf8(ipuz).unwrap(), expanded(LINK));
    let mut random = Xoshiro256PlusPlus::seed_from_u64(1);
    let mut opened = 0;
    for _ in 0..600 {
        let files = [SAVED, PHRASES, &ipuz]
            .map(|file| AnyDocument::open(mutated(file, &mut random).as_bytes()));
        let link = AnyDocument::from_link(&packed(mutated(&shared, &mut random).as_bytes()));
        for document in files.into_iter().chain(link).flatten() {
            use_every_way(document);
            opened += 1;
        }
    }
    assert!(opened > 300, "only {opened} opened");
}
