//! Tests of `tegotae::combat`.

mod attacks;
mod blows;
mod fairness;
mod faults;
mod refusals;
mod ring;
