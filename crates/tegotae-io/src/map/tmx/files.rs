//! Hands the `tiled` crate a map and the files that it refers to, each one checked and rewritten.
//!
//! By itself the crate reads no JSON and no tiles that are listed as XML, and needs a C compiler for zstd. It also
//! trusts a file's sizes, its nesting and its references.

use std::collections::HashMap;
use std::io::{self, Cursor};
use std::path::{Path, PathBuf};
use std::rc::Rc;
use std::sync::Arc;

use tiled::{Map, ResourceCache, ResourceReader, Template, Tileset};

use super::element::Element;
use super::rewrite::Rewriter;
use super::{json, xml};
use crate::error::{Fault, Result};
use crate::limits::{Limits, check_file_size};
use crate::map::sheet::TileBudget;
use crate::map::sources::{Sources, clean_path};
use crate::map::{text_of, tidy};

/// The size of one file, and of all that is handed over for tilesets and templates.
const MAX_BYTES: u64 = 64 << 20;
const MAX_FILES: usize = 1024;
/// Files that are being read at once, because each refers to the next.
const MAX_OPEN_FILES: usize = 8;

pub(super) fn load(bytes: &[u8], sources: Sources, limits: Limits) -> Result<Map> {
    let root = parse(bytes)?;
    if root.name != "map" {
        return Err(Fault::unsupported(format!(
            "a Tiled {}, and not a map; open a map that uses it",
            root.name
        )));
    }
    let mut budget = TileBudget::new(limits);
    let map = Some(Rewriter::rewrite(&root, &mut budget)?.into_bytes().into());
    drop(root);
    let files =
        Files { map, sources, budget, known: HashMap::new(), open: Vec::new(), handed: 0, fault: None };
    let mut loader = tiled::Loader::with_cache_and_reader(TilesetCache::default(), files);
    // With no folder in this name, the crate asks for paths from the map's own folder.
    let map = loader.load_tmx_map("map");
    map.map_err(|error| loader.reader_mut().fault.take().unwrap_or_else(|| Fault::damaged(error.to_string())))
}

fn parse(bytes: &[u8]) -> Result<Element> {
    check_file_size(bytes.len() as u64, MAX_BYTES)?;
    let text = text_of(bytes)?;
    if text.trim_start().starts_with('{') { json::parse(&text) } else { xml::parse(&text) }
}

struct Files<'a> {
    /// The first file that is asked for.
    map: Option<Rc<[u8]>>,
    sources: Sources<'a>,
    budget: TileBudget,
    /// The others, rewritten, by their paths.
    known: HashMap<String, Rc<[u8]>>,
    /// The paths of those that the crate may still be reading.
    open: Vec<String>,
    /// The bytes handed over. The crate copies from a template for each object, so each use counts.
    handed: u64,
    /// Why a file was refused.
    fault: Option<Fault>,
}

impl Files<'_> {
    fn open(&mut self, path: &str) -> Result<Rc<[u8]>> {
        // The crate holds a file for as long as it reads it.
        self.open.retain(|path| Rc::strong_count(&self.known[path]) > 1);
        if self.open.iter().any(|open| open == path) {
            return Err(Fault::damaged("it refers to itself, directly or by way of other files"));
        } else if self.open.len() == MAX_OPEN_FILES {
            return Err(Fault::too_large(format!(
                "files refer to each other beyond the limit of {MAX_OPEN_FILES} deep"
            )));
        }
        if !self.known.contains_key(path) {
            let text = self.rewritten(path)?;
            self.known.insert(path.into(), text.into_bytes().into());
        }
        let text = self.known[path].clone();
        self.handed += text.len() as u64;
        if self.handed > MAX_BYTES {
            let cause =
                format!("tilesets and templates, counted at each use, pass the limit of {MAX_BYTES} bytes");
            return Err(Fault::too_large(cause));
        }
        self.open.push(path.into());
        Ok(text)
    }

    fn rewritten(&mut self, path: &str) -> Result<String> {
        if self.known.len() == MAX_FILES {
            return Err(Fault::too_large(format!(
                "the map refers to more than the limit of {MAX_FILES} files"
            )));
        }
        let root = parse(&self.sources.read(path)?)?;
        if !matches!(root.name, "tileset" | "template") {
            return Err(Fault::damaged("it is neither a tileset nor a template"));
        }
        Rewriter::rewrite(&root, &mut self.budget)
    }
}

impl ResourceReader for Files<'_> {
    type Resource = Cursor<Rc<[u8]>>;
    type Error = io::Error;

    fn read_from(&mut self, path: &Path) -> io::Result<Self::Resource> {
        let path = clean_path(&path.to_string_lossy());
        let text = self.map.take().map_or_else(|| self.open(&path), Ok);
        text.map(Cursor::new).map_err(|fault| {
            self.fault = Some(fault.within(format_args!("the tileset or template {}", tidy(&path))));
            io::ErrorKind::Other.into()
        })
    }
}

/// Keeps no templates, so that [`Files`] sees each use of one.
#[derive(Default)]
struct TilesetCache(HashMap<PathBuf, Arc<Tileset>>);

impl ResourceCache for TilesetCache {
    fn get_tileset(&self, path: impl AsRef<Path>) -> Option<Arc<Tileset>> {
        self.0.get(path.as_ref()).cloned()
    }

    fn insert_tileset(&mut self, path: impl AsRef<Path>, tileset: Arc<Tileset>) {
        self.0.insert(path.as_ref().into(), tileset);
    }

    fn get_template(&self, _: impl AsRef<Path>) -> Option<Arc<Template>> {
        None
    }

    fn insert_template(&mut self, _: impl AsRef<Path>, _: Arc<Template>) {}
}
