use std::collections::HashSet;
use std::sync::LazyLock;

use masume::sokoban::model::measures::{Corpus, mean_walls, pattern_divergence};
use masume::sokoban::model::{Draft, Generator, Network, Order};
use masume::sokoban::{Board, Difficulty, PaintError, Tile};

static NETWORK: LazyLock<Network> = LazyLock::new(Network::default);

/// The first rows, parted by `/`; the rest is `rest`.
fn board(rows: &str, rest: char) -> Board {
    let cells = rows
        .replace('/', "")
        .chars()
        .chain([rest; 64])
        .take(64)
        .collect::<String>();
    Board::try_from(cells).unwrap()
}

#[test]
fn logits_are_the_trainers() {
    #[derive(serde::Deserialize)]
    struct Case {
        board: String,
        logits: Vec<f32>,
    }

    let cases: Vec<Case> =
        serde_json::from_str(include_str!("../fixtures/sokoban-logits.json")).unwrap();
    assert_eq!(cases.len(), 4);
    for Case { board, logits } in cases {
        let chances = NETWORK.predict(&board.clone().try_into().unwrap());
        let ours: Vec<f32> = (board.match_indices('?'))
            .flat_map(|(cell, _)| chances.row(cell).to_vec())
            .collect();
        assert_eq!(ours.len(), logits.len());
        for (chance, logit) in ours.into_iter().zip(logits) {
            // Smaller chances underflow in single precision.
            let difference = chance.ln().max(-60.0) - logit.max(-60.0);
            assert!(
                difference.abs() < 2e-3,
                "{chance} against {logit} on {board}"
            );
        }
    }
}

#[test]
fn raw_samples_are_like_boxoban_and_repair_takes_one_wall() {
    let drafts = (0..60).map(|index| Draft::raw(&NETWORK, Board::BLANK, Order::Random, 1, index));
    let drafts: Vec<Draft> = drafts.collect();
    let boards: Vec<Board> = drafts.iter().map(|draft| draft.board).collect();
    assert!((mean_walls(&boards) - 68.6).abs() < 3.0);

    let failed: Vec<_> = drafts
        .iter()
        .filter(|draft| draft.board.solution().is_none())
        .collect();
    // Three standard deviations from the measured shares, so that other weights as good will pass.
    assert!((1..40).contains(&failed.len()), "{} failed", failed.len());
    let repairs: Vec<_> = (failed
        .iter()
        .filter_map(|draft| Some((draft.board, draft.repaired()?))))
    .collect();
    assert!(5 * repairs.len() > 2 * failed.len());
    for (before, (after, solution)) in repairs {
        let (old, new) = (String::from(before), String::from(after.board));
        let changes: Vec<_> = old
            .chars()
            .zip(new.chars())
            .filter(|(a, b)| a != b)
            .collect();
        assert_eq!(changes, [('#', ' ')]);
        assert!(solution.replay(&after.board.level().unwrap()).is_some());
    }
}

#[test]
fn delivered_levels_are_solvable_distinct_and_as_hard_as_asked() {
    let mut generator = Generator::new(&NETWORK, Board::BLANK, 1).unwrap();
    let mut seen = HashSet::new();
    for difficulty in Difficulty::ALL.repeat(5) {
        let mut made = generator.make(Some(difficulty)).unwrap();
        assert!(made.solution.replay(&made.level).is_some());
        assert_eq!(Difficulty::of(made.solution.pushes()), difficulty);
        let open = made.level.tiles().iter().map(|&tile| tile != Tile::Wall);
        assert!(open.eq(made.level.inside()));
        made.order.sort_unstable();
        assert_eq!(made.order, Vec::from_iter(0..64));
        assert!(seen.insert(made.level));
    }
}

#[test]
fn painted_cells_are_kept() {
    let painted = board("########/?@??????/??$?#???/?????.??/??? ????", '?');
    let mut generator = Generator::new(&NETWORK, painted, 1).unwrap();
    for _ in 0..8 {
        let (made, wanted) = (
            generator.make(None).unwrap().level.lines().concat(),
            painted.lines().concat(),
        );
        assert!(
            made.chars()
                .zip(wanted.chars())
                .all(|(made, wanted)| made == wanted || wanted == '?')
        );
    }
}

#[test]
fn a_level_is_never_made_twice_even_when_there_is_no_other() {
    let painted = board("@    ###/ $$$$ ##/#....###", '#');
    let mut generator = Generator::new(&NETWORK, painted, 1).unwrap();
    assert_eq!(
        generator
            .make(Some(Difficulty::Hard))
            .unwrap()
            .solution
            .pushes(),
        4
    );
    assert_eq!(generator.make(None).unwrap_err(), PaintError::NotFound);
}

#[test]
fn hopeless_painting_is_refused_at_once() {
    let cases = [
        (board("?$$$$$", '?'), PaintError::TooManyPieces),
        (board("@@", '?'), PaintError::TooManyPieces),
        (board("????????", '#'), PaintError::NoRoom),
        (board("??#$", '?'), PaintError::Cornered),
    ];
    for (painted, error) in cases {
        assert_eq!(Generator::new(&NETWORK, painted, 1).err(), Some(error));
    }
}

#[test]
fn painted_cells_are_read_with_or_without_the_border() {
    let painted = board("#$ .@???", '?');
    let bare = format!("#$-.@???\r\n{}", "????????\r\n".repeat(7));
    assert_eq!(Board::read(&bare), Ok(painted));
    assert_eq!(
        Board::read(&(bare.replace('\r', "  \r") + "  \n")),
        Ok(painted)
    );
    assert_eq!(
        Board::read(&format!("; 1\n{}\n\n", painted.lines().join("\n"))),
        Ok(painted)
    );
    assert_eq!(
        Board::read(&"????\n".repeat(16)),
        Err(PaintError::Unreadable)
    );
}

#[test]
fn measures_have_their_known_values() {
    let (solid, open, mixed) = (board("", '#'), board("", ' '), board(" $.@", '#'));
    assert_eq!(mean_walls(&[solid, open]), 68.0);
    assert_eq!(pattern_divergence([&[mixed], &[mixed, mixed]]), 0.0);
    assert_eq!(pattern_divergence([&[solid], &[open]]), 1.0);
    let corpus = Corpus::new(&[solid, open]);
    assert_eq!([solid, mixed].map(|board| corpus.distance(&board)), [0, 4]);
    assert_eq!(Corpus::new(&[mixed]).distance(&board("$.@ ", '#')), 4);
}
