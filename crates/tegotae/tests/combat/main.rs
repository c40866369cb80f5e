//! Tests of `tegotae::combat`.

mod advantage;
mod attacks;
mod blows;
mod cover;
mod fairness;
mod faults;
mod judging;
mod refusals;
mod ring;
mod saving;
