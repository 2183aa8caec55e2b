//! The QR code that leads from paper to the playable puzzle.

use qrcode::{Color, EcLevel, QrCode};

/// The side of a module in millimetres: from eight to twelve dots of a 600 dpi printer.
const MODULE: [f64; 2] = [0.339, 0.508];
/// Between those, the code grows with the type, and so with the room on the page.
const EMS: f64 = 11.0;
/// A short link gets larger modules, up to this side in millimetres.
const LEAST_SIDE: f64 = 28.0;
/// The white modules that a reader needs on every side.
const QUIET_ZONE: usize = 4;

pub struct Qr {
    pub svg: String,
    /// Along a side, with the quiet zone.
    modules: usize,
}

impl Qr {
    /// `None` if no QR code holds that much.
    pub fn new(link: &str) -> Option<Self> {
        // Clean paper needs little error correction, and fewer modules are easier to scan.
        let code = QrCode::with_error_correction_level(link, EcLevel::L).ok()?;
        let mut path = String::new();
        for (y, row) in code.to_colors().chunks(code.width()).enumerate() {
            let mut x = 0;
            for run in row.chunk_by(|a, b| a == b) {
                if run[0] == Color::Dark {
                    path += &format!("M{x} {y}h{0}v1h-{0}z", run.len());
                }
                x += run.len();
            }
        }
        let modules = code.width() + 2 * QUIET_ZONE;
        let svg = format!(
            r#"<svg viewBox="-{QUIET_ZONE} -{QUIET_ZONE} {modules} {modules}" aria-hidden="true"><path d="{path}"/></svg>"#
        );
        Some(Self { svg, modules })
    }

    /// In millimetres, beside type of the size `em`.
    pub fn side(&self, em: f64) -> f64 {
        let [least, greatest] = MODULE.map(|module| LEAST_SIDE.max(self.modules as f64 * module));
        (EMS * em).clamp(least, greatest)
    }
}
