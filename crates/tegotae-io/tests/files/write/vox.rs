//! Writes MagicaVoxel files.

type Pairs<'a> = &'a [(&'a str, &'a str)];

fn words(values: &[u32]) -> Vec<u8> {
    values.iter().flat_map(|value| value.to_le_bytes()).collect()
}

fn dictionary(pairs: Pairs) -> Vec<u8> {
    let texts = pairs.iter().flat_map(|&(key, value)| [key, value]);
    let texts = texts.flat_map(|text| [words(&[text.len() as u32]), text.into()].concat());
    words(&[pairs.len() as u32]).into_iter().chain(texts).collect()
}

pub(crate) fn chunk(id: &str, parts: &[Vec<u8>]) -> Vec<u8> {
    let content = parts.concat();
    [id.into(), words(&[content.len() as u32, 0]), content].concat()
}

pub(crate) fn file(chunks: &[Vec<u8>]) -> Vec<u8> {
    let children = chunks.concat();
    [b"VOX ".into(), words(&[200]), b"MAIN".into(), words(&[0, children.len() as u32]), children].concat()
}

pub(crate) fn model(size: [u32; 3], voxels: &[[u8; 4]]) -> Vec<u8> {
    [chunk("SIZE", &[words(&size)]), chunk("XYZI", &[words(&[voxels.len() as u32]), voxels.concat()])]
        .concat()
}

pub(crate) fn transform(id: u32, child: u32, layer: u32, attributes: Pairs, frames: &[Pairs]) -> Vec<u8> {
    let header = words(&[child, u32::MAX, layer, frames.len() as u32]);
    let frames = frames.iter().flat_map(|frame| dictionary(frame)).collect();
    chunk("nTRN", &[words(&[id]), dictionary(attributes), header, frames])
}

pub(crate) fn group(id: u32, children: &[u32]) -> Vec<u8> {
    chunk("nGRP", &[words(&[id, 0, children.len() as u32]), words(children)])
}

pub(crate) fn shape(id: u32, model: u32) -> Vec<u8> {
    chunk("nSHP", &[words(&[id, 0, 1, model, 0])])
}

pub(crate) fn layer(id: u32, attributes: Pairs) -> Vec<u8> {
    chunk("LAYR", &[words(&[id]), dictionary(attributes), words(&[u32::MAX])])
}
