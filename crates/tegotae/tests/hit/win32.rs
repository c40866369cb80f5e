//! `IRect` against 3,000 results recorded from Wine 8.0's user32, where an empty result is all zeros.

use tegotae::hit::{self, IRect};

#[test]
fn irect_gives_the_recorded_results() {
    let rows: Vec<&str> = include_str!("win32_rects.csv").lines().skip(1).collect();
    assert_eq!(rows.len(), 3000);
    for row in rows {
        let cells: Vec<i32> = row.split(',').map(|cell| cell.parse().unwrap()).collect();
        let rect = |at: usize| IRect::new(cells[at], cells[at + 1], cells[at + 2], cells[at + 3]);
        let result = |at: usize| Some(rect(at)).filter(|rect| *rect != IRect::default());
        let (a, b) = (rect(0), rect(4));
        assert_eq!(a.is_empty(), cells[10] == 1, "{row}");
        assert_eq!(a.contains([cells[8], cells[9]]), cells[11] == 1, "{row}");
        assert_eq!(hit::overlaps(&a, &b), cells[12] == 1, "{row}");
        assert_eq!(a.intersection(&b), result(13), "{row}");
        assert_eq!(a.union(&b), result(17), "{row}");
        assert_eq!(a.subtract(&b), result(21), "{row}");
    }
}

#[test]
fn irect_has_the_layout_of_rect() {
    use std::mem::offset_of;
    let offsets = [
        offset_of!(IRect, left),
        offset_of!(IRect, top),
        offset_of!(IRect, right),
        offset_of!(IRect, bottom),
    ];
    assert_eq!((offsets, size_of::<IRect>(), align_of::<IRect>()), ([0, 4, 8, 12], 16, 4));
}
