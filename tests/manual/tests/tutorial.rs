//! Holds `docs/tutorial.md` equal to the example that it is cut from, and to what that prints.

use std::cell::RefCell;

const PAGE: &str = include_str!("../../../docs/tutorial.md");
const PROGRAM: &str = include_str!("../../../crates/tegotae/examples/tutorial.rs");

thread_local!(static PRINTED: RefCell<String> = const { RefCell::new(String::new()) });

/// Takes the place of the standard macro in the module below, so that the test can read what is printed.
macro_rules! println {
    ($($arguments:tt)*) => {
        crate::PRINTED.with_borrow_mut(|text| *text += &(format!($($arguments)*) + "\n"))
    };
}

#[allow(unreachable_pub)]
#[path = "../../../crates/tegotae/examples/tutorial.rs"]
mod program;

/// The lines of all the page's code blocks in one language.
fn shown(language: &str) -> Vec<&'static str> {
    let blocks = PAGE.split("```").skip(1).step_by(2).map(str::lines);
    let blocks = blocks.filter_map(|mut lines| (lines.next() == Some(language)).then_some(lines));
    blocks.flatten().filter(|line| !line.is_empty()).collect()
}

#[test]
fn the_page_shows_the_whole_program_in_order() {
    // The page has headings in place of the comments at the left margin.
    let is_code = |line: &&str| !line.is_empty() && !line.starts_with("// ") && !line.starts_with("//!");
    assert_eq!(shown("rust"), PROGRAM.lines().filter(is_code).collect::<Vec<_>>());
}

#[test]
fn the_page_shows_what_the_program_prints() {
    program::main().unwrap();
    let printed = PRINTED.take();
    assert_eq!(shown("text"), printed.lines().filter(|line| !line.starts_with("Step ")).collect::<Vec<_>>());
}
