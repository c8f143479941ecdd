//! The name of a question, for the cache.

use std::any::TypeId;
use std::hash::{Hash, Hasher};
use std::io::{BufWriter, Write};

/// A question, as a hash that two different ones never share in practice. It holds for one process.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Key([u8; 32]);

impl Key {
    /// Questions of different types have different keys.
    pub fn of<Q: Hash + 'static>(question: &Q) -> Self {
        let mut hasher = blake3::Hasher::new();
        (TypeId::of::<Q>(), question)
            .hash(&mut Buffered(BufWriter::with_capacity(1024, &mut hasher)));
        Self(hasher.finalize().into())
    }
}

/// A board is hashed a number at a time, which BLAKE3 is slow at.
struct Buffered<'a>(BufWriter<&'a mut blake3::Hasher>);

impl Hasher for Buffered<'_> {
    fn write(&mut self, bytes: &[u8]) {
        self.0.write_all(bytes).expect("hashing cannot fail");
    }

    fn finish(&self) -> u64 {
        unreachable!("only the full hash is read")
    }
}
