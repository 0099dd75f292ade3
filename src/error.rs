//! What can go wrong.

use std::fmt;

/// The longest input accepted, in UTF-16 units, so that Rust and JavaScript draw the line in the same place.
pub const MAX_INPUT_UNITS: usize = 16_000_000;

/// Why a call was refused.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub enum Error {
    /// The input is longer than [`MAX_INPUT_UNITS`].
    TooLong,
    /// The markup nests more deeply than the given limit.
    TooDeep(usize),
    /// The named option is zero, and must be at least 1.
    ZeroOption(&'static str),
    /// `ratio` is not above 0 and up to 1.
    RatioOutOfRange,
    /// The bytes do not start as a model file does.
    NotAModel,
    /// The model file has this format version, which a later release wrote.
    NewerModel(u8),
    /// The model file is cut short or altered, in the way given.
    DamagedModel(&'static str),
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::TooLong => write!(f, "text is too long: it accepts at most {MAX_INPUT_UNITS} UTF-16 units"),
            Self::TooDeep(limit) => write!(f, "text has markup nesting deeper than the limit of {limit} levels"),
            Self::ZeroOption(name) => write!(f, "{name} must be a whole number of at least 1"),
            Self::RatioOutOfRange => f.write_str("ratio must be a number above 0 and up to 1"),
            Self::NotAModel => f.write_str("these bytes are not a NextSum model: make one with nextsum-train"),
            Self::NewerModel(version) => {
                write!(f, "the model has format version {version}, which this release cannot read: upgrade nextsum")
            }
            Self::DamagedModel(cause) => write!(f, "the model file is damaged: {cause}"),
        }
    }
}

impl std::error::Error for Error {}
