//! Tests of `tegotae::combat`.

mod attacks;
mod blows;
mod fairness;
mod faults;
mod judging;
mod refusals;
mod ring;
mod saving;
