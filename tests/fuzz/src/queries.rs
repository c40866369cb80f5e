//! The tables that `tegotae path --queries` reads.

fn read(bytes: &[u8]) -> Option<Vec<[[i32; 3]; 2]>> {
    let is_brief = |cause: String| assert!((1..500).contains(&cause.len()), "{cause}");
    tegotae_io::read_queries(bytes).map_err(is_brief).ok()
}

pub(crate) fn run(input: &[u8]) -> bool {
    let Some(queries) = read(input) else { return false };
    let rows = queries.iter().map(|[[a, b, c], [x, y, z]]| format!("{a},{b},{c},{x},{y},{z}\n"));
    assert_eq!(read(rows.collect::<String>().as_bytes()), Some(queries));
    true
}

pub(crate) fn seeds() -> Vec<Vec<u8>> {
    let tables = [
        "1;2;-3;4;5;6;\n;;;;;\n",
        "Level 3, wing 2\n\nsx\tsy\tsz\tgx\tgy\tgz\n1\t2\t-3\t4\t5\t6\n",
        "# Höhle\n  1,2,-3   4,5,6  # the gate\n\n",
        "sep=,\n\"1\",\"2.0\",\"\u{2212}3\",\"+4\",\"5\",\"6\"",
        "To X,To Y,To Z,From X,From Y,From Z\n4,5,6,1,2,-3",
    ];
    tables.map(crate::saved).concat()
}
