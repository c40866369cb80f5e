//! The ratios of a run as a bar chart.

use std::fmt::Write;

const LEFT: f64 = 130.0;
const DECADE: f64 = 150.0;
const ROW: usize = 20;

/// An SVG with a bar for each name, on a logarithmic scale.
pub fn svg(ratios: &[(&str, f64)]) -> String {
    let x = |ratio: f64| LEFT + DECADE * libm::log10(ratio.clamp(1.0, 2000.0));
    let bottom = 36 + ROW * ratios.len();
    let mut svg = format!(
        "<svg xmlns='http://www.w3.org/2000/svg' width='700' height='{}' font-family='sans-serif' font-size='12'>\n\
         <rect width='100%' height='100%' fill='white'/>\n\
         <text x='{LEFT}' y='20' font-weight='bold'>Times as fast as the fastest peer or the baseline</text>\n",
        bottom + 26
    );
    for mark in [1.0, 3.0, 10.0, 30.0, 100.0, 300.0, 1000.0] {
        let (x, y) = (x(mark), bottom + 16);
        _ = writeln!(
            svg,
            "<path d='M{x:.0} 30V{bottom}' stroke='#ddd'/><text x='{x:.0}' y='{y}' text-anchor='middle'>{mark}</text>"
        );
    }
    for (row, &(name, ratio)) in ratios.iter().enumerate() {
        let (y, end, decimals) = (36 + ROW * row, x(ratio), usize::from(ratio < 100.0));
        _ = writeln!(
            svg,
            "<path d='M{LEFT} {y}H{end:.0}v14H{LEFT}' fill='#2f6fc4'/>\
             <g transform='translate(0 {y})'><text x='{}' y='11' text-anchor='end'>{name}</text>\
             <text x='{:.0}' y='11'>{ratio:.decimals$}</text></g>",
            LEFT - 8.0,
            end + 6.0
        );
    }
    svg + "</svg>\n"
}
