//! The built-in worlds and scripts are compiled in, and Cargo cannot see that by itself.

fn main() {
    println!("cargo::rerun-if-changed=worlds");
    println!("cargo::rerun-if-changed=scripts");
}
