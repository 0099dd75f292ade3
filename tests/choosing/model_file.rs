use nextsum::{Error, Model, Options, Summarizer};

use crate::{NEWS, summarize};

const SHIPPED: &[u8] = include_bytes!("../../models/nextsum.model");
const HEADER: usize = 16;

#[test]
fn the_shipped_file_is_the_built_in_model() {
    let model = Model::from_bytes(SHIPPED).unwrap();
    let summary = Summarizer::with_model(&model, Options::default()).summarize(NEWS).unwrap();
    assert_eq!(summary, summarize(NEWS, Options::default()));
}

#[test]
fn each_kind_of_bad_file_is_named() {
    let error = |bytes: &[u8]| Model::from_bytes(bytes).unwrap_err();
    let altered = |at: usize, byte: u8| [&SHIPPED[..at], &[byte], &SHIPPED[at + 1..]].concat();
    assert_eq!(error(NEWS.as_bytes()), Error::NotAModel);
    assert_eq!(error(&altered(7, 9)), Error::NewerModel(9));
    for length in [7, 12, HEADER, SHIPPED.len() - 1] {
        assert_eq!(error(&SHIPPED[..length]), Error::DamagedModel("it is cut short"));
    }
    assert_eq!(error(&altered(5000, !SHIPPED[5000])), Error::DamagedModel("its checksum does not match"));
}

#[test]
fn damage_behind_a_good_checksum_is_refused_or_harmless() {
    let (mut rng, mut refused) = (fastrand::Rng::with_seed(3), 0);
    for _ in 0..150 {
        let mut bytes = SHIPPED.to_vec();
        for _ in 0..rng.usize(1..100) {
            bytes[rng.usize(HEADER..SHIPPED.len())] = rng.u8(..);
        }
        let checksum = crc32fast::hash(&bytes[HEADER..]);
        bytes[HEADER - 4..HEADER].copy_from_slice(&checksum.to_le_bytes());
        match Model::from_bytes(&bytes) {
            Ok(model) => {
                let summary = Summarizer::with_model(&model, Options::default()).summarize(NEWS).unwrap();
                assert!(!summary.sentences.is_empty());
            }
            Err(_) => refused += 1,
        }
    }
    assert!((1..150).contains(&refused), "both paths must be tried, but {refused} were refused");
}
