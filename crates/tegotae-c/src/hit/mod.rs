//! Shapes and angles. The questions about shapes are in `either`.

pub(crate) mod rects;

pub(crate) mod shapes2;

pub(crate) mod shapes3;

pub(crate) mod angles;

pub(crate) mod searching;
