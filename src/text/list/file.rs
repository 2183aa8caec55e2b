//! From the bytes of a file to text or a workbook.

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::Encoding;

use super::split::unify_line_ends;
use super::{ListError, MAX_FILE_BYTES, Notice, ReadOptions, WordList, read_decoded, workbook};
use crate::text::word::Language;

const ZIP: &[u8] = b"PK\x03\x04";
/// Formats that people drop by mistake: PDF, RTF, and the containers of new and old Office files.
const OTHER_FORMATS: [&[u8]; 4] = [b"%PDF-", b"{\\rtf", ZIP, b"\xD0\xCF\x11\xE0"];

/// Reads a text file or an .xlsx workbook.
pub fn read_bytes(bytes: &[u8], options: &ReadOptions) -> Result<WordList, ListError> {
    if bytes.len() <= MAX_FILE_BYTES && bytes.starts_with(ZIP) {
        return workbook::read(bytes, options);
    }
    let (text, encoding) = decode(bytes, options.encoding.as_deref(), options.locale)?;
    let mut list = read_decoded(&text, options)?;
    // A few words are too little for the detector to be sure of a legacy encoding.
    if options.encoding.is_none() && !encoding.starts_with("UTF-") {
        let encoding = encoding.to_owned();
        list.notices.insert(0, Notice::GuessedEncoding { encoding });
    }
    list.encoding = Some(encoding.to_owned());
    Ok(list)
}

/// The text of a file and the name of its encoding. A byte-order mark wins, then `label`; otherwise
/// the detector decides, with the user's language as its hint.
pub fn decode(
    bytes: &[u8],
    label: Option<&str>,
    locale: Option<Language>,
) -> Result<(String, &'static str), ListError> {
    if bytes.len() > MAX_FILE_BYTES {
        return Err(ListError::TooLarge);
    }
    if OTHER_FORMATS.iter().any(|start| bytes.starts_with(start)) {
        return Err(ListError::OtherFormat);
    }
    let encoding = match label {
        Some(label) => Encoding::for_label_no_replacement(label.as_bytes()).ok_or_else(|| {
            ListError::UnknownEncoding {
                label: label.to_owned(),
            }
        })?,
        None => detect(bytes, locale),
    };
    let (text, encoding, malformed) = encoding.decode(bytes);
    if let Some(at) = text.find(|c| c == '\0' || malformed && c == char::REPLACEMENT_CHARACTER) {
        return Err(ListError::NotText {
            line: unify_line_ends(&text[..at]).matches('\n').count() + 1,
            encoding: encoding.name().to_owned(),
        });
    }
    Ok((text.into_owned(), encoding.name()))
}

fn detect(bytes: &[u8], locale: Option<Language>) -> &'static Encoding {
    let domain = locale.map(|language| match language {
        Language::Ja => b"jp".as_slice(),
        Language::En => b"uk",
        Language::De => b"de",
        Language::Fr => b"fr",
        Language::Es => b"es",
    });
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Allow);
    detector.feed(bytes, true);
    detector.guess(domain, Utf8Detection::Allow)
}
