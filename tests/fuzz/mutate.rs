//! Changes to an input that keep most of its structure, so that they reach past the first check.

use rand_xoshiro::Xoshiro256PlusPlus;
use rand_xoshiro::rand_core::{Rng, SeedableRng};
use serde_json::{Value, json};

/// Harmless as text. Found unchanged in a page, each has become markup.
pub const MARKUP: [&str; 3] = ["<x>", "\"x=\"", "&x;"];

/// What the readers have rules for, and where Unicode has surprises. `¦` parts them.
const SPLICES: &str = "¦¦\n¦\n\n\n¦\r¦\t¦,¦, ¦;¦: ¦|¦ - ¦ ¦   ¦　¦、¦。¦. ¦\"¦'¦(¦)¦（おたる）¦…¦=1+1¦1. ¦①¦・¦sep=¦\
    Word¦Clue¦No.¦よみ¦小樽¦ねこ¦ｶﾞ¦ー¦ゝ¦ß¦é¦ŉ¦ᄀ¦ᅡ¦ᆨ¦क्¦ൎ¦\u{301}¦\u{3099}¦\u{200d}¦\u{feff}¦\u{a0}¦\u{1b}¦\
    \u{2028}¦🙂¦\u{3fffe}¦ﷺ¦A¦a¦#¦_¦?¦.¦$¦@¦*¦+¦-¦~¦\\¦{*¦0¦1¦9¦31¦255¦4294967295¦99999999999999999999¦\
    (3,5)¦<br>¦&#0;";

struct Mutator(Xoshiro256PlusPlus);

/// JSON is mostly changed a value at a time, other text a few characters at a time.
pub fn mutate(input: &[u8], seed: u64) -> Vec<u8> {
    let mut mutator = Mutator(Xoshiro256PlusPlus::seed_from_u64(seed));
    match (serde_json::from_slice(input), str::from_utf8(input)) {
        (Ok(json), _) if mutator.below(8) > 0 => mutator.json(json).to_string().into(),
        (_, Ok(text)) => {
            let characters = text.split_inclusive(|_| true).map(str::as_bytes);
            mutator.pieces(characters.collect())
        }
        _ => mutator.pieces(input.chunks(1).collect()),
    }
}

impl Mutator {
    fn below(&mut self, bound: usize) -> usize {
        self.0.next_u32() as usize % bound
    }

    fn pick<T: Clone>(&mut self, items: &[T]) -> T {
        items[self.below(items.len())].clone()
    }

    fn splice(&mut self) -> &'static str {
        self.pick(&SPLICES.split('¦').chain(MARKUP).collect::<Vec<_>>())
    }

    /// Inserts, replaces, removes, repeats or copies a stretch.
    fn pieces(&mut self, mut pieces: Vec<&[u8]>) -> Vec<u8> {
        let (start, longest) = (self.below(pieces.len() + 1), self.pick(&[1, 4, 40]));
        let end = pieces.len().min(start + 1 + self.below(longest));
        let (splice, stretch) = (self.splice().as_bytes(), pieces[start..end].to_vec());
        let (place, new) = match self.below(6) {
            0 | 1 => (start..start, vec![splice]),
            2 => (start..end, vec![splice]),
            3 => (start..end, vec![]),
            4 => (start..end, stretch.repeat(2 + self.below(14))),
            _ => {
                let elsewhere = self.below(pieces.len() + 1);
                (elsewhere..elsewhere, stretch)
            }
        };
        pieces.splice(place, new);
        pieces.concat()
    }

    fn json(&mut self, mut json: Value) -> Value {
        let mut places = Vec::new();
        pointers(&json, String::new(), &mut places);
        let other = json.pointer(&self.pick(&places)).unwrap().clone();
        match json.pointer_mut(&self.pick(&places)).unwrap() {
            value if self.below(8) == 0 => *value = self.pick(&[other, Value::Null, json!([])]),
            Value::Bool(flag) => *flag = !*flag,
            Value::String(text) if self.below(2) == 0 => *text = self.splice().into(),
            Value::String(text) => {
                let changed = mutate(text.as_bytes(), self.0.next_u64());
                *text = String::from_utf8(changed).unwrap();
            }
            Value::Array(items) if !items.is_empty() => match self.below(items.len()) {
                at if self.below(2) == 0 => drop(items.remove(at)),
                at => items.push(items[at].clone()),
            },
            value => *value = self.pick(&[0, 1, 2, 3, 6, 29, 31, 255, u64::MAX]).into(),
        }
        json
    }
}

fn pointers(value: &Value, here: String, all: &mut Vec<String>) {
    for (key, field) in value.as_object().into_iter().flatten() {
        let key = key.replace('~', "~0").replace('/', "~1");
        pointers(field, format!("{here}/{key}"), all);
    }
    for (index, item) in value.as_array().into_iter().flatten().enumerate() {
        pointers(item, format!("{here}/{index}"), all);
    }
    all.push(here);
}
