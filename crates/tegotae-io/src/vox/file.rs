//! The chunks of a `.vox` file, read in place. Materials, cameras and unknown chunks are passed over.

use std::collections::{HashMap, HashSet};
use std::str::FromStr;

use super::model::Model;
use super::palette::{self, Palette};
use super::scene::check_node_count;
use super::transform::Transform;
use crate::bytes::Bytes;
use crate::error::{Fault, Result};
use crate::limits::Limits;

pub(crate) const MAGIC: &[u8] = b"VOX ";

pub(super) struct File<'a> {
    pub(super) models: Vec<Model<'a>>,
    pub(super) nodes: HashMap<u32, Node<'a>>,
    pub(super) hidden_layers: HashSet<u32>,
    pub(super) palette: Palette,
    /// From a `SIZE` chunk, for the `XYZI` chunk that follows it.
    next_size: Option<[u32; 3]>,
    /// What its compressed models add up to.
    expanded_bytes: u64,
}

/// A transform, group or shape; each fills only some of the fields.
pub(super) struct Node<'a> {
    pub(super) hidden: bool,
    pub(super) layer: Option<u32>,
    pub(super) transform: Transform,
    /// Little-endian ids.
    pub(super) children: &'a [[u8; 4]],
    pub(super) model: Option<u32>,
}

pub(super) fn parse(whole: &[u8], limits: Limits) -> Result<File<'_>> {
    let mut bytes = Bytes(whole);
    // The magic number and the version. Versions differ only in which chunks they have.
    bytes.take(8)?;
    let main = Chunk::read(&mut bytes)?;
    if main.id != *b"MAIN" {
        return Err(Fault::damaged("the first chunk is not MAIN"));
    }
    let mut file = File {
        models: Vec::new(),
        nodes: HashMap::new(),
        hidden_layers: HashSet::new(),
        palette: palette::standard(),
        next_size: None,
        expanded_bytes: 0,
    };
    let end = whole.len() - bytes.0.len();
    let mut chunks = main.children;
    while !chunks.0.is_empty() {
        let start = end - chunks.0.len();
        let added = Chunk::read(&mut chunks).and_then(|chunk| file.add(chunk, limits));
        added.map_err(|fault| fault.within(format_args!("chunk at byte {start}")))?;
    }
    Ok(file)
}

struct Chunk<'a> {
    id: [u8; 4],
    content: Bytes<'a>,
    children: Bytes<'a>,
}

impl<'a> Chunk<'a> {
    fn read(bytes: &mut Bytes<'a>) -> Result<Self> {
        let (id, content, children) = (bytes.array()?, bytes.u32_le()? as usize, bytes.u32_le()? as usize);
        Ok(Self { id, content: Bytes(bytes.take(content)?), children: Bytes(bytes.take(children)?) })
    }
}

impl<'a> File<'a> {
    fn add(&mut self, Chunk { id, content: mut bytes, .. }: Chunk<'a>, limits: Limits) -> Result<()> {
        match &id {
            b"SIZE" => self.next_size = Some([bytes.u32_le()?, bytes.u32_le()?, bytes.u32_le()?]),
            b"XYZI" => {
                let size = self.next_size.take().ok_or_else(|| Fault::damaged("a model has no SIZE"))?;
                self.models.push(Model::listed(size, read_counted(&mut bytes)?));
            }
            b"TDCZ" => {
                // It gives its size again.
                self.next_size = None;
                self.models.push(Model::teardown(bytes, |volume| {
                    self.expanded_bytes = self.expanded_bytes.saturating_add(volume);
                    limits.check_bytes(self.expanded_bytes).map_err(|fault| fault.within("once expanded"))
                })?);
            }
            b"RGBA" => self.palette = palette::from_rgba(bytes.items(255)?),
            b"LAYR" => {
                let layer = bytes.u32_le()?;
                if read_hidden(&mut bytes)? {
                    self.hidden_layers.insert(layer);
                }
            }
            b"nTRN" | b"nGRP" | b"nSHP" => {
                let node = bytes.u32_le()?;
                check_node_count(self.nodes.len() + 1)?;
                if self.nodes.insert(node, read_node(id, bytes)?).is_some() {
                    return Err(Fault::damaged(format!("two scene nodes have the id {node}")));
                }
            }
            _ => {}
        }
        Ok(())
    }
}

fn read_node(id: [u8; 4], mut bytes: Bytes<'_>) -> Result<Node<'_>> {
    let hidden = read_hidden(&mut bytes)?;
    let mut node = Node { hidden, layer: None, transform: Transform::IDENTITY, children: &[], model: None };
    match &id {
        b"nTRN" => {
            node.children = bytes.items(1)?;
            let (_reserved, layer, frames) = (bytes.u32_le()?, bytes.u32_le()?, bytes.u32_le()?);
            node.layer = Some(layer);
            if frames > 0 {
                node.transform = read_frame(&mut bytes)?;
            }
        }
        b"nGRP" => node.children = read_counted(&mut bytes)?,
        _ => {
            let frames = bytes.u32_le()?;
            node.model = (frames > 0).then(|| bytes.u32_le()).transpose()?;
        }
    }
    Ok(node)
}

fn read_frame(bytes: &mut Bytes) -> Result<Transform> {
    let [rotation, translation] = read_dictionary(bytes, ["_r", "_t"])?;
    let mut transform = Transform::IDENTITY;
    if let Some(text) = rotation {
        let [byte] = numbers(text).ok_or_else(|| Fault::damaged("a rotation is not a byte"))?;
        transform = Transform::rotation(byte)?;
    }
    if let Some(text) = translation {
        let offset =
            numbers(text).ok_or_else(|| Fault::damaged("a translation is not three whole numbers"))?;
        transform = Transform::shift(offset.map(|c: i32| c.into())).after(&transform);
    }
    Ok(transform)
}

fn read_hidden(bytes: &mut Bytes) -> Result<bool> {
    Ok(matches!(read_dictionary(bytes, ["_hidden"])?, [Some(b"1")]))
}

/// Reads a whole dictionary, and gives the values of `keys`.
fn read_dictionary<'a, const N: usize>(
    bytes: &mut Bytes<'a>,
    keys: [&str; N],
) -> Result<[Option<&'a [u8]>; N]> {
    let mut found = [None; N];
    for _ in 0..bytes.u32_le()? {
        let (key, value) =
            (read_counted::<1>(bytes)?.as_flattened(), read_counted::<1>(bytes)?.as_flattened());
        if let Some(index) = keys.iter().position(|wanted| wanted.as_bytes() == key) {
            found[index] = Some(value);
        }
    }
    Ok(found)
}

/// Reads a count, and that many items.
fn read_counted<'a, const N: usize>(bytes: &mut Bytes<'a>) -> Result<&'a [[u8; N]]> {
    let count = bytes.u32_le()?;
    bytes.items(count as usize)
}

fn numbers<T: FromStr, const N: usize>(text: &[u8]) -> Option<[T; N]> {
    let words = str::from_utf8(text).ok()?.split_ascii_whitespace().take(N + 1);
    words.map(|word| word.parse().ok()).collect::<Option<Vec<T>>>()?.try_into().ok()
}
