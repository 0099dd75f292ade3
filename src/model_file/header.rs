//! The model file: a magic number, a format version, the body's length and CRC-32, and the body in postcard.

use super::Model;
use super::version1::StoredModel;
use crate::Error;

const MAGIC: &[u8; 7] = b"NextSum";
const VERSION: u8 = 2;
const HEADER_LEN: usize = MAGIC.len() + 1 + 4 + 4;

impl Model {
    /// Reads a file written by `nextsum-train`.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, Error> {
        let (version, rest) = match bytes.strip_prefix(MAGIC).ok_or(Error::NotAModel)? {
            [version, rest @ ..] if bytes.len() >= HEADER_LEN => (*version, rest),
            _ => return Err(Error::DamagedModel("it is cut short")),
        };
        let (length, checksum, body) = (number(&rest[..4]), number(&rest[4..8]), &rest[8..]);
        if version > VERSION {
            Err(Error::NewerModel(version))
        } else if body.len() < length as usize {
            Err(Error::DamagedModel("it is cut short"))
        } else if version == 0 || body.len() > length as usize || crc32(body) != checksum {
            Err(Error::DamagedModel("its checksum does not match"))
        } else {
            Self::from_trusted_bytes(bytes)
        }
    }

    /// Reads a file whose header is known to be sound.
    pub(crate) fn from_trusted_bytes(bytes: &[u8]) -> Result<Self, Error> {
        let body = &bytes[HEADER_LEN..];
        let model: Self = if bytes[MAGIC.len()] == 1 { from_version_1(body)? } else { parse(body)? };
        model.check().map_err(Error::DamagedModel)?;
        Ok(model)
    }

    /// The file that [`Self::from_bytes`] reads.
    #[cfg(feature = "train")]
    pub fn to_bytes(&self) -> Vec<u8> {
        let body = postcard::to_allocvec(self).expect("a model is plain data");
        let (length, checksum) = (body.len() as u32, crc32(&body));
        [&MAGIC[..], &[VERSION], &length.to_le_bytes(), &checksum.to_le_bytes(), &body].concat()
    }
}

/// The CRC-32 of zip and PNG. Faster ways to find it need tables of 16 kB, which do not compress.
pub fn crc32(bytes: &[u8]) -> u32 {
    static CRC: crc::Crc<u32> = crc::Crc::<u32>::new(&crc::CRC_32_ISO_HDLC);
    CRC.checksum(bytes)
}

fn number(bytes: &[u8]) -> u32 {
    u32::from_le_bytes([bytes[0], bytes[1], bytes[2], bytes[3]])
}

fn parse<T: serde::de::DeserializeOwned>(body: &[u8]) -> Result<T, Error> {
    postcard::from_bytes(body).map_err(|_| Error::DamagedModel("its contents are malformed"))
}

#[inline(never)]
fn from_version_1(body: &[u8]) -> Result<Model, Error> {
    parse::<StoredModel>(body)?.migrate().map_err(Error::DamagedModel)
}
