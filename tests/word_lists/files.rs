use encoding_rs::{EUC_JP, SHIFT_JIS, WINDOWS_1252};
use masume::text::{Language, ListError, ReadOptions, WordList, read_bytes};

use crate::archive::archive;
use crate::{notices, summary};

const JAPANESE: &str = "答え,ヒント\r\nおたる,運河の町①\r\nｻｯﾎﾟﾛ,雪まつりの街\r\n";
const WORDS: &str = "おたる=運河の町①|さつぽろ=雪まつりの街";

fn read(bytes: &[u8]) -> Result<WordList, ListError> {
    read_bytes(bytes, &ReadOptions::default())
}

fn read_as(bytes: &[u8], label: &str) -> Result<WordList, ListError> {
    read_bytes(
        bytes,
        &ReadOptions {
            encoding: Some(label.into()),
            ..ReadOptions::default()
        },
    )
}

fn utf16(text: &str, bytes: fn(u16) -> [u8; 2]) -> Vec<u8> {
    text.encode_utf16().flat_map(bytes).collect()
}

#[test]
fn encodings() {
    let marked = format!("\u{FEFF}{JAPANESE}");
    for bytes in [
        JAPANESE.into(),
        marked.clone().into(),
        utf16(&marked, u16::to_le_bytes),
        utf16(&marked, u16::to_be_bytes),
        SHIFT_JIS.encode(JAPANESE).0.into(),
        EUC_JP.encode(JAPANESE).0.into(),
    ] {
        assert_eq!(summary(&read(&bytes).unwrap()), WORDS);
    }
    let german = WINDOWS_1252
        .encode("Straße;Weg für Autos\nKäse;Aus Milch")
        .0;
    let options = ReadOptions {
        folding: Language::De.into(),
        locale: Some(Language::De),
        ..ReadOptions::default()
    };
    let list = read_bytes(&german, &options).unwrap();
    assert_eq!(summary(&list), "STRASSE=Weg für Autos|KAESE=Aus Milch");
    assert_eq!(notices(&list), "guessed-encoding");
    assert_eq!(list.encoding.unwrap(), "windows-1252");
}

#[test]
fn a_mark_wins_and_the_option_settles_the_rest() {
    let marked = format!("\u{FEFF}{JAPANESE}");
    assert_eq!(
        summary(&read_as(marked.as_bytes(), "shift_jis").unwrap()),
        WORDS
    );
    let unmarked = utf16(JAPANESE, u16::to_le_bytes);
    assert!(matches!(read(&unmarked), Err(ListError::NotText { .. })));
    assert_eq!(summary(&read_as(&unmarked, "utf-16le").unwrap()), WORDS);
    let encoding = "UTF-8".into();
    assert_eq!(
        read_as(b"cat\rcaf\xE9", "utf8"),
        Err(ListError::NotText { line: 2, encoding })
    );
    assert!(matches!(
        read_as(b"cat", "morse"),
        Err(ListError::UnknownEncoding { .. })
    ));
}

#[test]
fn other_formats_are_refused() {
    assert_eq!(read(b"%PDF-1.7\ncat"), Err(ListError::OtherFormat));
    assert!(matches!(
        read(b"PK\x03\x04cat"),
        Err(ListError::BadWorkbook { .. })
    ));
    let document = archive([("word/document.xml", "<w/>")]);
    assert!(matches!(
        read(&document),
        Err(ListError::BadWorkbook { .. })
    ));
}

/// Each sheet is its name, its state and its `<row>`s; `strings` are the shared `<si>`s.
fn workbook(sheets: &[(&str, &str, &str)], strings: &str) -> Vec<u8> {
    const RELATION: &str = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";
    let (mut listed, mut related, mut parts) = (String::new(), String::new(), Vec::new());
    for (id, (name, state, rows)) in sheets.iter().enumerate() {
        listed += &format!(r#"<sheet name="{name}" state="{state}" r:id="r{id}"/>"#);
        related += &format!(
            r#"<Relationship Id="r{id}" Type="{RELATION}/worksheet" Target="worksheets/{id}.xml"/>"#
        );
        let sheet = format!("<worksheet><sheetData>{rows}</sheetData></worksheet>");
        parts.push((format!("xl/worksheets/{id}.xml"), sheet));
    }
    let root = format!(
        r#"<Relationship Id="r" Type="{RELATION}/officeDocument" Target="xl/workbook.xml"/>"#
    );
    parts.extend([
        (
            "_rels/.rels".into(),
            format!("<Relationships>{root}</Relationships>"),
        ),
        (
            "xl/_rels/workbook.xml.rels".into(),
            format!("<Relationships>{related}</Relationships>"),
        ),
        (
            "xl/workbook.xml".into(),
            format!(r#"<workbook xmlns:r="{RELATION}"><sheets>{listed}</sheets></workbook>"#),
        ),
        (
            "xl/sharedStrings.xml".into(),
            format!("<sst>{strings}</sst>"),
        ),
    ]);
    archive(parts)
}

/// The `<row>`s of tab-separated text, from cell B2 on.
fn rows(text: &str) -> String {
    let rows = (2..).zip(text.lines()).map(|(row, line)| {
        let cells = ('B'..)
            .zip(line.split('\t'))
            .map(|(column, cell)| match cell.parse::<f64>() {
                Ok(_) => format!(r#"<c r="{column}{row}"><v>{cell}</v></c>"#),
                Err(_) => {
                    format!(r#"<c r="{column}{row}" t="inlineStr"><is><t>{cell}</t></is></c>"#)
                }
            });
        format!(r#"<row r="{row}">{}</row>"#, cells.collect::<String>())
    });
    rows.collect()
}

#[test]
fn a_workbook_with_several_sheets() {
    let cover = rows(
        "使い方\n次のシートに入力します\n一行に一語です\n保存します\n読み込みます\n印刷します",
    );
    let list = rows("クイズ\n\nNo.\tヒント\t答え\n1\t運河の町①\tおたる\n2\t雪まつりの街\tサッポロ");
    let other = rows("cat\ndog");
    let sheets = [
        ("空", "visible", ""),
        ("表紙", "visible", &cover),
        ("旧", "hidden", &rows("答え\tヒント\nねこ\tペット")),
        ("地名", "visible", &list),
        ("英語", "visible", &other),
    ];
    let bytes = workbook(&sheets, "");
    let list = read(&bytes).unwrap();
    assert_eq!(summary(&list), WORDS);
    assert_eq!(notices(&list), "other-sheets aside@2 header@4");
    assert_eq!(list.sheets, ["表紙", "地名", "英語"]);
    let sheet = |name: &str| {
        read_bytes(
            &bytes,
            &ReadOptions {
                sheet: Some(name.into()),
                ..ReadOptions::default()
            },
        )
    };
    assert_eq!(summary(&sheet("英語").unwrap()), "CAT|DOG");
    assert!(matches!(sheet("旧"), Err(ListError::NoSuchSheet { .. })));
}

#[test]
fn cells_as_excel_stores_them() {
    let strings = r#"<si><r><t>運河</t></r><r><t>の町</t></r><rPh sb="0" eb="2"><t>ウンガ</t></rPh></si><si><t>おたる</t></si>"#;
    let rows = r#"<row r="1"><c r="A1" t="s"><v>1</v></c><c r="B1" t="s"><v>0</v></c></row>
        <row r="2"><c r="A2" t="b"><v>1</v></c><c r="B2" t="str"><f>C2</f><v>Not false</v></c></row>
        <row r="1048576"><c r="XFD1048576" t="inlineStr"><is><t>far</t></is></c></row>"#;
    let list = read(&workbook(&[("Sheet1", "visible", rows)], strings)).unwrap();
    assert_eq!(summary(&list), "おたる=運河の町|TRUE=Not false");
    assert_eq!(notices(&list), "no-word@1048576");
}

#[test]
fn a_workbook_may_not_expand_without_end() {
    let strings = format!("<si><t>{}</t></si>", "a".repeat(1 << 20));
    let row = format!("<row>{}</row>", r#"<c t="s"><v>0</v></c>"#.repeat(201));
    let repeated = workbook(&[("Sheet1", "visible", &row)], &strings);
    assert_eq!(read(&repeated), Err(ListError::WorkbookTooLarge));
    let padded = workbook(&[], &" ".repeat(201 << 20));
    assert_eq!(read(&padded), Err(ListError::WorkbookTooLarge));
}

#[test]
fn a_part_is_not_read_again_for_each_sheet_that_names_it() {
    let parts = include_str!("../fixtures/workbook-parts.txt");
    let read = |parts: &str| {
        read(&archive(
            parts.lines().filter_map(|line| line.split_once(' ')),
        ))
    };
    assert_eq!(read(parts).unwrap().words[0].answer, "おたる");
    let twice = parts.replace("</sheets>", r#"<sheet name="again" r:id="a"/></sheets>"#);
    assert!(matches!(read(&twice), Err(ListError::BadWorkbook { .. })));
}
