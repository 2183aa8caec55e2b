use masume::sokoban::{Flaw, Malformed, xsb};

use crate::level;

const CLEAN: &str = "  ####\n###  #\n#@$ .#\n######\n";

#[test]
fn reads_a_level_however_it_was_saved() {
    let wide = |symbol: char| match symbol {
        '\n' => symbol,
        ' ' => '\u{3000}',
        _ => char::from_u32(symbol as u32 + 0xfee0).unwrap(),
    };
    let forms = [
        CLEAN.to_owned(),
        format!("\u{feff}{}", CLEAN.replace('\n', "\r\n")),
        CLEAN.replace('\n', "\r"),
        CLEAN.replace('\n', " \t\n"),
        CLEAN.replace(' ', "-"),
        CLEAN.replace(' ', "\u{a0}"),
        CLEAN.chars().map(wide).collect(),
        CLEAN.lines().map(|row| format!("    {row}\n")).collect(),
        CLEAN.lines().map(|row| format!("\t{row}\n")).collect(),
        format!("# My levels\n; 1\n{CLEAN}Title: #1\nAuthor: A. B.\nSolution\nRR\n"),
        format!("#1\n{CLEAN}Comment:\n### good ###\nComment-End:\n"),
        "2-4#|3#2-#|#@$-.#|6#".to_owned(),
    ];
    for text in forms {
        let read: Vec<_> = xsb::read(&text)
            .map(|read| read.map(|(_, level)| level))
            .collect();
        assert_eq!(read, [Ok(level("  ####/###  #/#@$ .#/######"))], "{text:?}");
    }
}

#[test]
fn refuses_a_malformed_level_with_its_line_and_cause() {
    let tall = "#/".repeat(60);
    let cases = [
        ("#####/#@x.#/#####", 2, Flaw::UnknownTile { symbol: 'x' }),
        (
            "#####/#@$.#/#\t#/#####",
            3,
            Flaw::UnknownTile { symbol: '\t' },
        ),
        ("#####/# $.#/#####", 1, Flaw::NoPlayer),
        ("#####/#@$.#/# @ #/#####", 3, Flaw::SecondPlayer),
        ("###/#@#/###", 1, Flaw::NoBox),
        (
            "######/#@$$.#/######",
            1,
            Flaw::Unequal { boxes: 2, goals: 1 },
        ),
        ("#####/#@$.#/#   #/## ##", 4, Flaw::Open),
        ("#####/#@$.#/#/#####", 3, Flaw::Open),
        ("####/#@*#/####", 1, Flaw::AlreadySolved),
        (
            "#####/#@$.99999999999999999999999#",
            2,
            Flaw::TooLarge { most: 50 },
        ),
        (&tall, 51, Flaw::TooLarge { most: 50 }),
    ];
    for (rows, line, flaw) in cases {
        let text = format!("{CLEAN}\n{}\n\n{CLEAN}", rows.replace('/', "\n"));
        let errors: Vec<_> = xsb::read(&text).map(Result::err).collect();
        assert_eq!(
            errors,
            [
                None,
                Some(Malformed {
                    line: 5 + line,
                    flaw
                }),
                None
            ],
            "{rows}"
        );
    }
}

#[test]
fn reads_what_it_writes() {
    let levels = [
        level("######/#+$ *#/#    #/######"),
        level(" ####/##@$.#/ #####"),
        level("#####/#@$.#/#####// */"),
    ];
    let text = xsb::write(levels.iter().map(|level| level.lines()));
    let read: Vec<_> = xsb::read(&text).map(Result::unwrap).collect();
    assert_eq!(read, [2, 8, 13].into_iter().zip(levels).collect::<Vec<_>>());
}
