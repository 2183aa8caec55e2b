use masume::format::{AnyDocument, Document, ExportError, OpenError};

use crate::link::{expanded, packed};
use crate::{LINK, PHRASES, SAVED, crossword, is_damaged, open, playable};

fn link(document: &Document) -> Result<String, ExportError> {
    AnyDocument::Crossword(document.clone()).to_link("https://example.org/masume/#old")
}

fn follow(link: &str) -> Result<Document, OpenError> {
    AnyDocument::from_link(link).unwrap().map(crossword)
}

/// The fixture is never edited: links like it are printed on paper.
#[test]
fn version_1_opens_whole() {
    let (linked, saved) = (follow(LINK).unwrap(), open(SAVED).unwrap());
    assert_eq!(playable(&linked), playable(&saved));
    assert_eq!(linked.author, "観光案内所");
    assert_eq!(linked.sheet.subtitle, "冬の号");
    assert_eq!(linked.sheet.instructions, saved.sheet.instructions);
    assert_eq!(linked.sheet.numbering, saved.sheet.numbering);
    assert_eq!(linked.directions(), saved.directions());
    assert!(linked.sheet.word_bank && !linked.sheet.answer_key && !linked.sheet.prize);
}

#[test]
fn keeps_phrases_and_skeletons() {
    let phrases = open(PHRASES).unwrap();
    assert_eq!(
        playable(&follow(&link(&phrases).unwrap()).unwrap()),
        playable(&phrases)
    );

    let skeleton = Document {
        skeleton: true,
        ..open(SAVED).unwrap()
    };
    let link = link(&skeleton).unwrap();
    assert_eq!(follow(&link).unwrap().starters(), [(0, 0)]);
    assert!(!expanded(&link).contains("雪まつり"));
}

#[test]
fn holds_only_what_a_solver_needs() {
    let link = link(&open(SAVED).unwrap()).unwrap();
    assert!(link.starts_with("https://example.org/masume/#play=crossword.1."));
    let json = expanded(&link);
    assert!(json.contains("雪まつり"));
    for private in ["おたる", "運河", "函館", "data:", "<"] {
        assert!(!json.contains(private), "{private}");
    }
}

#[test]
fn survives_a_mail_program() {
    assert_eq!(
        follow(&format!("{}).", LINK.trim().to_lowercase())),
        follow(LINK)
    );
}

#[test]
fn a_link_cut_anywhere_is_damaged() {
    let link = LINK.trim();
    let start = link.find('=').unwrap() + 1;
    assert!((start..link.len()).all(|length| is_damaged(follow(&link[..length]))));
}

#[test]
fn a_newer_version_or_kind_is_named_as_such() {
    assert_eq!(follow(&LINK.replace(".1.", ".2.")), Err(OpenError::Newer));
    assert_eq!(
        follow(&LINK.replace("crossword", "nonogram")),
        Err(OpenError::Newer)
    );
    assert!(AnyDocument::from_link("https://example.org/#top").is_none());
}

#[test]
fn its_expanded_size_is_capped_both_ways() {
    assert_eq!(
        follow(&packed("crossword", &vec![b' '; 5 << 20])),
        Err(OpenError::TooLarge)
    );
    let mut document = open(SAVED).unwrap();
    document.words[0].clue = "a".repeat(300_000);
    assert_eq!(link(&document), Err(ExportError::TooLongForLink));
}
