//! The QR code that leads from paper to the playable puzzle.

use qrcode::{Color, EcLevel, QrCode};

/// The side of a module in millimetres: eight dots of a 600 dpi printer.
const MODULE: f64 = 0.339;
/// A short link gets larger modules, up to this side in millimetres.
const LEAST_SIDE: f64 = 28.0;
/// The white modules that a reader needs on every side.
const QUIET_ZONE: usize = 4;

pub struct Qr {
    pub svg: String,
    /// In millimetres, with the quiet zone.
    pub side: f64,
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
        let side = LEAST_SIDE.max(modules as f64 * MODULE);
        let svg = format!(
            r#"<svg width="{side:.2}mm" height="{side:.2}mm" viewBox="-{QUIET_ZONE} -{QUIET_ZONE} {modules} {modules}" aria-hidden="true"><path d="{path}"/></svg>"#
        );
        Some(Self { svg, side })
    }
}
