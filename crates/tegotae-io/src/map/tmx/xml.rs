//! Reads the XML form of a Tiled file, with no recursion. Entities that a file declares are not expanded.

use quick_xml::Reader;
use quick_xml::events::{BytesStart, Event};

use super::element::{self, Element};
use crate::error::{ErrorKind, Fault, Result};

pub(super) fn parse(text: &str) -> Result<Element> {
    let mut reader = Reader::from_str(text);
    reader.expand_empty_elements(true);
    root(&mut reader).map_err(|fault| {
        let line = 1 + text.bytes().take(reader.buffer_position()).filter(|&byte| byte == b'\n').count();
        let ends_in_a_tag = fault.kind == ErrorKind::Damaged && !text.trim_end().ends_with('>');
        let fault = if ends_in_a_tag { cut_short() } else { fault };
        fault.within(format_args!("line {line}"))
    })
}

fn root(reader: &mut Reader<&[u8]>) -> Result<Element> {
    // The elements that have begun and not ended. One that is not read is `None`.
    let mut open: Vec<Option<Element>> = Vec::new();
    let mut count = 0;
    loop {
        let holder = open.last_mut().and_then(Option::as_mut).filter(|parent| parent.holds_tiles());
        match (reader.read_event().map_err(bad_xml)?, holder) {
            (Event::Start(tag), Some(holder)) if tag.local_name().as_ref() == b"tile" => {
                let tile = with_attributes(Element::new("tile"), &tag)?;
                holder.gids.push(tile.get("gid").map_or(Ok(0), element::gid)?);
                element::check_depth(open.len())?;
                open.push(None);
            }
            (Event::Start(tag), _) => {
                count += 1;
                element::check_elements(count)?;
                element::check_depth(open.len())?;
                let known = Element::known(tag.local_name().as_ref());
                open.push(known.map(|element| with_attributes(element, &tag)).transpose()?);
            }
            (Event::End(_), _) => match (open.pop().flatten(), open.last_mut()) {
                (root, None) => return root.ok_or_else(|| Fault::unsupported("this XML is not Tiled's")),
                (Some(child), Some(Some(parent))) => parent.children.push(child),
                _ => {}
            },
            (Event::Text(text), Some(holder)) => holder.text += &text.unescape().map_err(bad_xml)?,
            (Event::CData(text), Some(holder)) => holder.text += &String::from_utf8_lossy(&text),
            (Event::Eof, _) => return Err(cut_short()),
            _ => {}
        }
    }
}

fn with_attributes(mut element: Element, tag: &BytesStart) -> Result<Element> {
    // The check for an attribute that comes twice takes quadratic time.
    for attribute in tag.attributes().with_checks(false) {
        let attribute = attribute.map_err(bad_xml)?;
        element.set(attribute.key.as_ref(), &attribute.unescape_value().map_err(bad_xml)?);
    }
    Ok(element)
}

fn cut_short() -> Fault {
    Fault::damaged("the file is cut short")
}

fn bad_xml(cause: impl Into<quick_xml::Error>) -> Fault {
    match cause.into() {
        quick_xml::Error::UnexpectedEof(_) => cut_short(),
        cause => Fault::damaged(format!("bad XML: {}", crate::map::tidy(&cause.to_string()))),
    }
}
