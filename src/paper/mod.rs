//! All that only the paper's recipe needs: NextSum as Liu, Cheung and Louis (2018) describe it, and their experiments.

#[cfg(feature = "train")]
pub mod experiments;
pub(crate) mod features;
pub(crate) mod scorer;
#[cfg(all(test, feature = "train"))]
mod tests;
#[cfg(feature = "train")]
pub mod train;
pub(crate) mod weights;
