//! A whole shape: one convex form, or a union of them.

use std::fmt::Debug;

use super::{Bounds, Core, Form, Frame, Wedge};
use crate::hit::vector::Vector;

/// A valid shape.
#[derive(Clone, Copy, Debug)]
#[doc(hidden)]
pub enum Figure<'a, const N: usize> {
    Convex(Form<'a, N>),
    /// A sector that is more than half a disc and less than a whole one.
    Wide(Wedge<N>),
    Compound(&'a dyn Parts<N>, Frame<N>),
}

/// The parts of a compound.
pub trait Parts<const N: usize>: Debug {
    fn for_each(&self, visit: &mut dyn FnMut(Figure<'_, N>));

    /// A box that holds them all.
    fn bounds(&self) -> Bounds<N>;
}

impl<const N: usize> Figure<'_, N> {
    pub(in crate::hit) fn sector(wedge: Wedge<N>) -> Self {
        if wedge.is_convex() { Self::Convex(Core::Wedge(wedge).into()) } else { Self::Wide(wedge) }
    }

    #[inline]
    pub(in crate::hit) fn placed(&self, frame: &Frame<N>) -> Self {
        match self {
            Self::Convex(form) => Self::Convex(Form { core: form.core.placed(frame), ..*form }),
            Self::Wide(wedge) => Self::Wide(wedge.placed(frame)),
            Self::Compound(parts, inner) => Self::Compound(*parts, frame.after(inner)),
        }
    }

    /// A convex form that holds it, found without a look at its parts.
    #[inline]
    pub(in crate::hit) fn cover(&self) -> Form<'_, N> {
        match self {
            Self::Convex(form) => *form,
            Self::Wide(wedge) => Core::Box(Core::Wedge(*wedge).bounds()).into(),
            Self::Compound(parts, frame) => Core::Box(parts.bounds()).placed(frame).into(),
        }
    }

    /// Visits convex forms whose union it is. They suit questions about the place `near` best.
    pub(in crate::hit) fn for_each_form(&self, near: Vector<N>, visit: &mut dyn FnMut(&Form<'_, N>)) {
        match self {
            Self::Convex(form) => visit(form),
            Self::Wide(wedge) => wedge.halves(near).for_each(|half| visit(&Core::Wedge(half).into())),
            Self::Compound(parts, frame) => {
                parts.for_each(&mut |part| part.placed(frame).for_each_form(near, visit));
            }
        }
    }

    /// Of the answers for each pair of convex forms, the first with the lowest `rank`.
    #[inline(never)]
    pub(in crate::hit) fn best_of_pairs<T, R: PartialOrd>(
        &self,
        other: &Figure<'_, N>,
        ask: impl Fn(&Form<'_, N>, &Form<'_, N>) -> Option<T>,
        rank: impl Fn(&T) -> R,
    ) -> Option<T> {
        let [here, there] = [self.cover(), other.cover()].map(|cover| cover.core.bounds().center());
        let mut best = None;
        self.for_each_form(there, &mut |a| {
            other.for_each_form(here, &mut |b| {
                if let Some(answer) = ask(a, b)
                    && best.as_ref().is_none_or(|best| rank(&answer) < rank(best))
                {
                    best = Some(answer);
                }
            });
        });
        best
    }
}
