//! Tests of `tegotae::combat`.

mod advantage;
mod aim;
mod attacks;
mod blows;
mod brawl;
mod cover;
mod defenses;
mod exchanges;
mod fairness;
mod faults;
mod frame_data;
mod judging;
mod moves;
mod outcomes;
mod properties;
mod pushing;
mod ranged;
mod refusals;
mod ring;
mod saving;
mod throws;
