//! The text level: layers of letters that a person types. `docs/text-levels.md` describes it.

mod decode;
mod description;
mod legend;
mod line;

pub use decode::{decode_text, half_width};
use tegotae::voxel::{Block, cells_between};

pub(crate) use self::decode::is_text_level;
pub(crate) use self::description::describe;
pub(crate) use self::legend::{AIR, built_in_kinds};
pub(crate) use self::line::{NAME_RULE, is_name};
use self::{legend::Legend, line::Line};
use crate::builder::Builder;
use crate::error::{Fault, Result};
use crate::limits::checked_cell;

pub(crate) const VERSION: u32 = 1;
const MAX_MARKERS: usize = 1 << 16;

pub(crate) fn read(bytes: &[u8], builder: &mut Builder) -> Result<()> {
    let text = decode::text(bytes)?;
    let mut lines = decode::lines(&text);
    header(&mut lines.next().unwrap_or(Line::new(1, "")))?;
    let mut reader = Reader { builder, legend: Legend::default(), origin: None };
    let mut layer: Option<Layer> = None;
    for mut line in lines {
        if line.keyword("layer") {
            layer = Some(Layer::parse(&mut line, layer.map(|below| below.levels[1]))?);
        } else if let Some(layer) = &mut layer {
            reader.row(&mut line, layer)?;
        } else {
            reader.definition(&mut line)?;
        }
        line.end()?;
    }
    Ok(())
}

fn header(line: &mut Line) -> Result<()> {
    let mut start = *line;
    if !line.heading() {
        let mut fault = start.expected(&format!("the heading `tegotae level {VERSION}`"));
        fault.cause += "; put `//` before a title above it";
        return Err(fault);
    }
    let mut ahead = *line;
    if ahead.word().contains(';') || ahead.symbol(",") {
        return Err(line.fault("this looks like CSV, but `,` is a letter here; save it with tabs or spaces"));
    }
    let version: u32 = line.number("the format's version")?;
    if version != VERSION {
        let cause = format!("a text level of version {version}; only version {VERSION} can be read");
        return Err(line.place(Fault::unsupported(cause)));
    }
    line.end()
}

struct Layer {
    /// The lowest and highest Y that it fills, from the origin.
    levels: [i64; 2],
    rows: i64,
    /// That of its first row.
    width: Option<i64>,
}

impl Layer {
    /// Reads what follows `layer`. `below` is the top of the layer before.
    fn parse(line: &mut Line, below: Option<i64>) -> Result<Self> {
        let next = below.map_or(0, |top| top + 1);
        let levels = if line.is_done() {
            [next; 2]
        } else if line.symbol("x") || line.symbol("×") {
            [next, next + i64::from(line.number::<u32>("how many times the layer repeats")?) - 1]
        } else {
            let low = i64::from(line.number::<i32>("a height like 3, a range like 3..5 or a count like x3")?);
            if below.is_some() && low < next {
                return Err(
                    line.fault(format!("layers go upwards, so this one must start at {next} or above"))
                );
            }
            let mut ahead = *line;
            if ahead.symbol("..") {
                *line = ahead;
                [low, line.number::<i32>("the top of the range")?.into()]
            } else {
                [low; 2]
            }
        };
        if levels[1] < levels[0] {
            return Err(line.fault("a layer is at least 1 high"));
        }
        Ok(Self { levels, rows: 0, width: None })
    }
}

struct Reader<'a> {
    builder: &'a mut Builder,
    legend: Legend,
    origin: Option<[i32; 3]>,
}

impl Reader<'_> {
    fn definition(&mut self, line: &mut Line) -> Result<()> {
        if line.keyword("block") {
            self.legend.define_block(line, self.builder)
        } else if line.keyword("marker") {
            let mut ahead = *line;
            match ahead.name() {
                Ok(name) if ahead.keyword("at") => {
                    *line = ahead;
                    let cell = line.triple::<i32>("a cell's three whole numbers")?.map(i64::from);
                    let cell = checked_cell(cell).map_err(|fault| line.place(fault))?;
                    self.mark(&name, cell).map_err(|fault| line.place(fault))
                }
                _ => self.legend.define_marker(line, self.builder),
            }
        } else if line.keyword("origin") {
            if self.origin.is_some() {
                return Err(line.fault("the origin is already set"));
            }
            self.origin = Some(line.triple("the origin's three whole numbers")?);
            Ok(())
        } else {
            Err(line.expected("origin, block, marker or layer"))
        }
    }

    fn row(&mut self, line: &mut Line, layer: &mut Layer) -> Result<()> {
        let start = *line;
        self.cells(line, layer).map_err(|fault| {
            let mut start = start;
            let is_definition = ["block", "marker", "origin"].iter().any(|word| start.keyword(word));
            if is_definition { start.fault("definitions go above the first layer") } else { fault }
        })
    }

    fn cells(&mut self, line: &mut Line, layer: &mut Layer) -> Result<()> {
        let mut width = 0;
        while let Some(letter) = line.letter() {
            let block = self.legend.block(letter, line, self.builder)?;
            let (start, from) = (*line, width);
            let mut ahead = *line;
            width += 1;
            while ahead.letter() == Some(letter) {
                (*line, width) = (ahead, width + 1);
            }
            let run = [[from, layer.levels[0], layer.rows], [width - 1, layer.levels[1], layer.rows]];
            self.place(run, block, letter).map_err(|fault| start.place(fault))?;
        }
        let first = *layer.width.get_or_insert(width);
        if width != first {
            return Err(line.fault(format!(
                "this row has {width} cells, and the layer's first has {first}; air is `{AIR}`, not a space"
            )));
        }
        layer.rows += 1;
        Ok(())
    }

    /// Fills a run of one letter, given by its corners from the origin.
    fn place(&mut self, run: [[i64; 3]; 2], block: Block, letter: char) -> Result<()> {
        let origin = self.origin.unwrap_or_default();
        let [min, max] = run.map(|corner| checked_cell([0, 1, 2].map(|i| corner[i] + i64::from(origin[i]))));
        let Some([min, max]) = self.builder.area().clip(min?, max?) else { return Ok(()) };
        if let Some(name) = self.legend.marker(letter).map(str::to_owned) {
            cells_between(min, max).try_for_each(|cell| self.mark(&name, cell))?;
        }
        if block == Block::AIR {
            return Ok(());
        }
        for chunk in cells_between(min.map(|c| c >> 4), max.map(|c| c >> 4)) {
            self.builder.reserve_cell([0, 1, 2].map(|i| min[i].max(chunk[i] * 16)))?;
        }
        if self.builder.is_unjoined(block) {
            return cells_between(min, max).try_for_each(|cell| self.builder.set(cell, block));
        }
        self.builder.fill(min, max, block)
    }

    fn mark(&mut self, name: &str, cell: [i32; 3]) -> Result<()> {
        if !self.builder.area().contains(cell) {
            return Ok(());
        }
        check_markers(self.builder.level().markers.len() + 1)?;
        self.builder.add_marker(name, cell);
        Ok(())
    }
}

pub(crate) fn check_markers(count: usize) -> Result<()> {
    if count > MAX_MARKERS {
        return Err(Fault::too_large(format!("more than the limit of {MAX_MARKERS} markers")));
    }
    Ok(())
}
