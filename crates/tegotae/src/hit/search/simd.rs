//! The choice of vector instructions.

use std::fmt;

use fearless_simd::Level;

use super::kernel::{Kernel, Scalar, Vector};

/// The vector instructions that a [`Search`](super::Search) runs on. They change its speed, never
/// its pairs or their order.
///
/// ```
/// use tegotae::hit::{Search, Simd};
///
/// println!("this processor has {}", Simd::detect().name());
/// let plain = Search::new().with_simd(Simd::SCALAR);
/// assert_eq!(plain.simd().name(), "scalar");
/// ```
#[derive(Clone, Copy)]
pub struct Simd(Set);

#[derive(Clone, Copy)]
enum Set {
    Scalar,
    #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
    Avx2(fearless_simd::x86::Avx2),
    #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
    Sse2(fearless_simd::x86::Sse2),
    #[cfg(target_arch = "aarch64")]
    Neon(fearless_simd::aarch64::Neon),
    #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
    Simd128(fearless_simd::wasm32::WasmSimd128),
}

/// Work that is compiled once for each set of instructions.
///
/// Only code that is inlined into `run` gets those instructions, which is why the hot functions of
/// the search are `#[inline(always)]`.
pub(crate) trait Job {
    type Output;

    fn run(self, kernel: impl Kernel) -> Self::Output;
}

/// Work that is written in vectors of its own, and so has no scalar form.
pub(super) trait VectorJob {
    fn run<S: fearless_simd::Simd>(self, simd: S);
}

impl Simd {
    /// No vector kernel: each candidate goes through [`overlaps`](crate::hit::overlaps).
    pub const SCALAR: Self = Self(Set::Scalar);

    /// The fastest instructions that this processor has. One with AVX-512 gives AVX2, and uses the wider
    /// vectors in the few loops that gain from them. WebAssembly can't be asked at run time, so build for it with
    /// `-C target-feature=+simd128`.
    pub fn detect() -> Self {
        Self::available().next().unwrap_or(Self::SCALAR)
    }

    /// Every choice that runs on this processor, from the fastest to [`Simd::SCALAR`].
    pub fn available() -> impl Iterator<Item = Self> {
        #[allow(unused_variables, reason = "some targets have no vector instructions")]
        let level = Level::new();
        let sets = [
            #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
            level.as_avx2().map(Set::Avx2),
            #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
            level.as_sse2().map(Set::Sse2),
            #[cfg(target_arch = "aarch64")]
            level.as_neon().map(Set::Neon),
            #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
            level.as_wasm_simd128().map(Set::Simd128),
            Some(Set::Scalar),
        ];
        sets.into_iter().flatten().map(Self)
    }

    /// `"avx2"`, `"sse2"`, `"neon"`, `"simd128"` or `"scalar"`. Later versions may add names.
    pub fn name(self) -> &'static str {
        match self.0 {
            Set::Scalar => "scalar",
            #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
            Set::Avx2(_) => "avx2",
            #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
            Set::Sse2(_) => "sse2",
            #[cfg(target_arch = "aarch64")]
            Set::Neon(_) => "neon",
            #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
            Set::Simd128(_) => "simd128",
        }
    }

    /// Does nothing for [`Simd::SCALAR`].
    #[allow(unused_variables, reason = "some targets have no vector instructions")]
    pub(super) fn run_vectors(self, job: impl VectorJob) {
        match self.0 {
            Set::Scalar => {}
            #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
            Set::Avx2(token) => run_with_token(token, job),
            #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
            Set::Sse2(token) => run_with_token(token, job),
            #[cfg(target_arch = "aarch64")]
            Set::Neon(token) => run_with_token(token, job),
            #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
            Set::Simd128(token) => run_with_token(token, job),
        }
    }

    /// For a job that leaves its loops to the compiler, and so gains from vectors wider than the kernel's.
    pub(super) fn run_widest<J: Job>(self, job: J) -> J::Output {
        #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
        if let (Set::Avx2(_), Some(token)) = (self.0, Level::new().as_avx512()) {
            return run_vectorized(token, job);
        }
        self.run(job)
    }

    pub(crate) fn run<J: Job>(self, job: J) -> J::Output {
        match self.0 {
            Set::Scalar => job.run(Scalar),
            #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
            Set::Avx2(token) => run_vectorized(token, job),
            #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
            Set::Sse2(token) => run_vectorized(token, job),
            #[cfg(target_arch = "aarch64")]
            Set::Neon(token) => run_vectorized(token, job),
            #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
            Set::Simd128(token) => run_vectorized(token, job),
        }
    }
}

#[allow(dead_code, reason = "some targets have no vector instructions")]
fn run_vectorized<S: fearless_simd::Simd, J: Job>(token: S, job: J) -> J::Output {
    token.vectorize(
        #[inline(always)]
        || job.run(Vector::new(token)),
    )
}

#[allow(dead_code, reason = "some targets have no vector instructions")]
fn run_with_token<S: fearless_simd::Simd>(token: S, job: impl VectorJob) {
    token.vectorize(
        #[inline(always)]
        || job.run(token),
    );
}

impl Default for Simd {
    /// The same as [`Simd::detect`].
    fn default() -> Self {
        Self::detect()
    }
}

impl PartialEq for Simd {
    fn eq(&self, other: &Self) -> bool {
        self.name() == other.name()
    }
}

impl Eq for Simd {}

impl fmt::Debug for Simd {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}
