//! QR codes, for a page and for the terminal.

use std::fmt::Write;

use askama::filters::Safe;
use qrcode::render::unicode::Dense1x2;
use qrcode::{Color, EcLevel, QrCode};

/// The blank squares that a camera needs on each side.
const MARGIN: usize = 4;

fn code(url: &str) -> Option<QrCode> {
    QrCode::with_error_correction_level(url, EcLevel::L).ok()
}

/// Hidden from a screen reader: the page says in words what it is. Empty if the text is too long.
pub fn picture(url: &str) -> Safe<String> {
    let Some(code) = code(url) else { return Safe(String::new()) };
    let width = code.width();
    let mut path = String::new();
    for (row, squares) in code.to_colors().chunks(width).enumerate() {
        let _ = write!(path, "M{MARGIN} {}.5", row + MARGIN);
        for run in squares.chunk_by(PartialEq::eq) {
            let _ = match run[0] {
                Color::Dark => write!(path, "h{}", run.len()),
                Color::Light => write!(path, "m{} 0", run.len()),
            };
        }
    }
    let side = width + 2 * MARGIN;
    Safe(format!(
        "<svg class=\"qr\" aria-hidden=\"true\" viewBox=\"0 0 {side} {side}\" \
         shape-rendering=\"crispEdges\"><path fill=\"#fff\" d=\"M0 0h{side}v{side}H0z\"/>\
         <path stroke=\"#000\" d=\"{path}\"/></svg>"
    ))
}

/// In half blocks, for light text on a dark ground.
pub fn blocks(url: &str) -> Option<String> {
    Some(code(url)?.render().dark_color(Dense1x2::Light).light_color(Dense1x2::Dark).build())
}
