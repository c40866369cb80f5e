//! Reading text levels.

use tegotae::voxel::{BlockKind, Direction};
use tegotae_io::{ErrorKind, Format, Writer, load_bytes};

use crate::{YARD, kind_at, level, load, state_at, try_level};

#[test]
fn version_1_keeps_its_meaning() {
    let yard = load(YARD);
    assert_eq!((yard.format(), yard.warnings()), (Format::Text, &[][..]));
    assert_eq!(yard.world().bounds(), Some([[-4, 10, -2], [4, 16, 1]]));
    assert_eq!(yard.world().block_count(), 36 + 26 + 2 * 8 + 3);
    let markers: Vec<_> = yard.markers().collect();
    assert_eq!(markers, [("far exit", [40, 11, 0]), ("魚", [-2, 10, -1]), ("spawn", [-3, 11, -1])]);
    for (cell, state) in [
        ([-2, 10, -1], "water"),
        ([-3, 11, -1], "air"),
        ([-4, 11, 1], "赤い 壁"),
        ([-3, 11, 1], "oak_slab[type=top,waterlogged=true]"),
        ([-4, 13, 0], "stone"),
        ([-4, 14, -2], "air"),
        ([-2, 16, -2], "oak_planks"),
    ] {
        assert_eq!(state_at(&yard, cell), state);
    }
    assert_eq!(*kind_at(&yard, [0, 10, -1]), BlockKind::layer(0.75).unwrap().with_path_cost(30).unwrap());
    assert_eq!(yard.color(yard.world().get([0, 10, -1])), Some([0x5a, 0x40, 0x30]));
    assert_eq!(kind_at(&yard, [4, 11, 1]).as_slope(), Some((Direction::Right, 0.0, 1.0)));
    let portcullis = [[-1, 11, 1], [0, 11, 1]].map(|cell| yard.world().get(cell));
    assert_eq!(kind_at(&yard, [-1, 11, 1]).as_door(), Some(portcullis));
}

#[test]
fn stairs_rise_the_way_that_they_point() {
    let stairs = level("layer\n^v<>");
    for (x, uphill) in (0..).zip(Direction::ALL) {
        let [dx, _, dz] = uphill.offset().map(|step| 0.5 + 0.25 * f64::from(step));
        let holds = |point: [f64; 3]| {
            let mut boxes = kind_at(&stairs, [x, 0, 0]).boxes();
            boxes.any(|[low, high]| (0..3).all(|i| (low[i]..=high[i]).contains(&point[i])))
        };
        assert!(holds([dx, 0.9, dz]) && !holds([1.0 - dx, 0.9, 1.0 - dz]), "{uphill:?}");
    }
}

#[test]
fn fences_join_and_doors_span_their_gap() {
    let pen = level("block o = oak_fence alone\nlayer\n#+G+_\n.+.o.\n.G...\n.+...");
    assert_eq!(state_at(&pen, [1, 0, 0]), "oak_fence[east=true,north=false,south=true,west=true]");
    assert_eq!(state_at(&pen, [3, 0, 0]), "oak_fence[east=false,north=false,south=true,west=true]");
    assert_eq!(state_at(&pen, [3, 0, 1]), "oak_fence");
    assert_eq!(state_at(&pen, [2, 0, 0]), "oak_fence_gate[facing=north,open=false]");
    assert_eq!(state_at(&pen, [1, 0, 2]), "oak_fence_gate[facing=east,open=false]");

    let hut = level("layer 15\n#\nD\n#\nlayer\n.\nD");
    assert_eq!(state_at(&hut, [0, 16, 1]), "oak_door[facing=east,half=upper,open=false]");
    let mut world = hut.world().clone();
    assert!(world.set_door([0, 15, 1], true));
    assert_eq!(
        hut.state(world.get([0, 16, 1])),
        Some("minecraft:oak_door[facing=east,half=upper,open=true]")
    );
}

#[test]
fn it_reads_the_same_however_it_was_saved() {
    let written = |bytes: &[u8]| Writer::from_level(&load(bytes)).to_text().unwrap();
    let utf16 = |text: &str, unit: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(unit).collect::<Vec<_>>();
    let marked = format!("\u{feff}{}", YARD.replace('\n', "\r\n"));
    let shouted = ["tegotae level", "origin", "block", "marker", "layer", "x2", "color", "oak_slab", "opens"]
        .iter()
        .fold(YARD.to_owned(), |text, word| text.replace(word, &word.to_uppercase()));
    for saved in [
        utf16(&marked, u16::to_le_bytes),
        utf16(&marked, u16::to_be_bytes),
        utf16(YARD, u16::to_le_bytes),
        utf16(&format!("\n{YARD}"), u16::to_le_bytes),
        marked.into(),
        shouted.into(),
        YARD.replace('\n', "\r").into(),
        YARD.replace('\n', " \t\n\n\u{3000}").into(),
        YARD.trim_end().replace("###", "# # #").into(),
    ] {
        assert_eq!(written(&saved), written(YARD.as_bytes()));
    }
}

#[test]
fn full_width_letters_read_as_their_ascii_forms_unless_they_are_defined() {
    let wide = level(
        "ｏｒｉｇｉｎ　－１、２，３\nblock　泥　＝　height　０．５　color　＃０１０２０３\nblock ＝ = dirt\n\
         marker P = 勇者１\nlayer　ｘ１\n＃．泥Ｐ＝=",
    );
    assert_eq!(wide.world().bounds(), Some([[-1, 2, 3], [4, 2, 3]]));
    for (x, state) in [(-1, "stone"), (0, "air"), (3, "dirt"), (4, "oak_planks")] {
        assert_eq!(state_at(&wide, [x, 2, 3]), state);
    }
    assert_eq!(*kind_at(&wide, [1, 2, 3]), BlockKind::layer(0.5).unwrap());
    assert_eq!(wide.color(wide.world().get([1, 2, 3])), Some([1, 2, 3]));
    assert_eq!(wide.marker("勇者１"), Some([2, 2, 3]));
}

#[test]
fn a_title_or_a_spreadsheets_commas_get_advice() {
    for (text, advice) in [
        ("城の庭\n\ntegotae level 1\nlayer\n#", "put `//` before a title"),
        ("tegotae level 1,,\nlayer,,\n#,#,#", "with tabs or spaces"),
        ("tegotae level 1;;\nlayer;;\n#;#;#", "with tabs or spaces"),
    ] {
        let error = load_bytes("sample", text.as_bytes()).unwrap_err().to_string();
        assert!(error.contains("line 1,") && error.contains(advice), "{error}");
    }
}

#[test]
fn errors_name_line_and_column() {
    for (body, expected) in [
        ("block 壁 = stone\nlayer\n壁壁z", "line 4, column 3: 'z' stands for nothing"),
        ("layer\n###\n# #", "line 4, column 4: this row has 2 cells"),
        ("###", "line 2, column 1: expected origin, block, marker or layer"),
        ("layer\nblock a = stone", "line 3, column 1: definitions go above"),
        ("block a = stoen", "line 2, column 11: \"stoen\" is neither"),
        ("block a = oak_slab[type=up]", "line 2, column 11: type is one of bottom, top, double"),
        ("block ab = stone", "line 2, column 8: expected `=`"),
        ("block a = stone\nblock a = dirt", "line 3, column 7: 'a' is already in use"),
        ("block a = solid slippery", "line 2, column 17: expected liquid"),
        ("block a = solid friction nan", "line 2, column 26: friction"),
        ("block a = solid color red", "line 2, column 23: expected a colour"),
        ("block a = box 0 0 0 1 3 1", "line 2, column 11: a box's y"),
        ("block a = open #", "line 2, column 16: this is not a door"),
        ("marker a = \"open", "line 2, column 12: this quote is not closed"),
        ("marker a = “spawn”", "line 2, column 12: a name goes in straight quotes"),
        ("block a = oak_slab[type=top,type=bottom]", "line 2, column 11: \"type\" is given twice"),
        ("block a = air liquid", "line 2, column 15: air takes no additions"),
        ("block a = oak_fence opens passable", "line 2, column 21: Minecraft's doors and joining"),
        ("origin 1 2", "line 2, column 11: expected the origin's"),
        ("layer 3\nlayer 3", "line 3, column 7: layers go upwards"),
        ("layer x0", "line 2, column 8: a layer is at least 1 high"),
    ] {
        let error = try_level(body).unwrap_err();
        assert!(error.to_string().starts_with(&format!("sample: {expected}")), "{error}");
    }
    let shift_jis = load_bytes("sample", b"tegotae level 1\n// \x95\xc7").unwrap_err();
    assert!(shift_jis.to_string().contains("line 2, column 4: this is neither UTF-8"), "{shift_jis}");
    assert_eq!(load_bytes("sample", b"tegotae level 2").unwrap_err().kind(), ErrorKind::Unsupported);
}

#[test]
fn a_small_file_cannot_ask_for_too_much() {
    for body in [
        "layer x9000000\n#",
        "layer x4000000000\n.",
        "origin 30000000 0 0\nlayer\n##",
        "marker P = p\nlayer x70000\nP",
    ] {
        assert_eq!(try_level(body).unwrap_err().kind(), ErrorKind::TooLarge, "{body}");
    }
}

#[test]
fn a_mistyped_level_is_refused_or_writes_back() {
    let mut random = fastrand::Rng::with_seed(1);
    let letters: Vec<char> = YARD.chars().collect();
    let mut loaded = 0;
    for _ in 0..1500 {
        let mut typed = letters.clone();
        for _ in 0..2 {
            typed[random.usize(..letters.len())] = letters[random.usize(..letters.len())];
        }
        if let Ok(level) = load_bytes("sample", String::from_iter(typed).as_bytes()) {
            let text = Writer::from_level(&level).to_text().unwrap();
            assert_eq!(load(text).world().block_count(), level.world().block_count());
            loaded += 1;
        }
    }
    assert!((50..1400).contains(&loaded), "{loaded}");
}

#[test]
fn an_area_keeps_only_its_blocks_and_markers() {
    let part =
        tegotae_io::Loader::new().with_area([-3, -1], [-3, 0]).load_bytes("yard", YARD.as_bytes()).unwrap();
    assert_eq!(part.world().bounds(), Some([[-3, 10, -1], [-3, 13, 0]]));
    assert!(part.markers().eq([("spawn", [-3, 11, -1])]));
}

#[test]
fn an_unknown_block_is_named_in_a_warning_with_additions_too() {
    for words in ["minecraft:stoen", "minecraft:stoen color #ff0000", "minecraft:stoen opens passable"] {
        let level = level(&format!("block a = {words}\nlayer\na"));
        assert!(matches!(level.warnings(), [warning] if warning.to_string().contains("stoen")), "{words}");
    }
}

/// A snapshot holds block ids, and is refused by a world that numbers its blocks in another way.
#[test]
fn version_1_keeps_its_block_ids() {
    let sim = tegotae::sim::Simulation::new(load(YARD).into_world());
    assert_eq!(sim.hash_of_format_1(), Some(16_702_496_770_603_386_301));
}
