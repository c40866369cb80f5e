//! Flattens the scene graph into a list of placed models.

use super::file::{File, Node};
use super::model::Model;
use super::transform::Transform;
use crate::error::{Fault, Result};
use crate::limits::{MAX_SCENE_NODES, check_nesting};

pub(super) struct Placement<'a> {
    pub(super) model: &'a Model<'a>,
    /// From the model's voxels to the scene's.
    pub(super) transform: Transform,
}

/// The visible models, in the order of the graph.
pub(super) fn placements<'a>(file: &'a File<'a>) -> Result<Vec<Placement<'a>>> {
    if file.nodes.is_empty() {
        // Without a graph, further models are frames of an animation.
        let first = file.models.first().ok_or_else(|| Fault::damaged("the file has no model"))?;
        return Ok(vec![Placement { model: first, transform: Transform::IDENTITY }]);
    }

    let mut placements = Vec::new();
    let mut pending = vec![(0, Transform::IDENTITY, 0)];
    let mut ancestors = Vec::new();
    let mut visits = 1;
    while let Some((id, outer, depth)) = pending.pop() {
        ancestors.truncate(depth);
        if ancestors.contains(&id) {
            return Err(Fault::damaged(format!("scene node {id} contains itself")));
        }
        ancestors.push(id);
        check_nesting(ancestors.len())?;

        let node =
            file.nodes.get(&id).ok_or_else(|| Fault::damaged(format!("scene node {id} is missing")))?;
        let Node { hidden, layer, transform, children, model } = node;
        if *hidden || layer.is_some_and(|layer| file.hidden_layers.contains(&layer)) {
            continue;
        }
        visits += children.len();
        check_node_count(visits)?;
        let transform = outer.after(transform);
        pending.extend(children.iter().rev().map(|&child| (u32::from_le_bytes(child), transform, depth + 1)));
        if let Some(index) = *model {
            let missing = || Fault::damaged(format!("scene node {id} uses model {index}, which is missing"));
            let model = file.models.get(index as usize).ok_or_else(missing)?;
            let centered = Transform::shift(model.size.map(|side| -i64::from(side / 2)));
            placements.push(Placement { model, transform: transform.after(&centered) });
        }
    }
    Ok(placements)
}

pub(super) fn check_node_count(nodes: usize) -> Result<()> {
    if nodes > MAX_SCENE_NODES {
        return Err(Fault::too_large(format!(
            "the scene has more than the limit of {MAX_SCENE_NODES} nodes"
        )));
    }
    Ok(())
}
