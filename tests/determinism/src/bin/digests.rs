//! Prints the vector instructions in use, and the digests.

fn main() {
    print!("{}", tegotae_bits::report());
}
