//! The figures of Liu, Cheung and Louis, for their crime, assassination, bombs and mixed domains in that order.

use super::tables::{GENERAL, LEAD, LIMITED, NEXTSUM, ORACLE, TOPIC_BASELINES};

/// Table 2: training, dev and test pairs.
pub const SIZES: [[&str; 4]; 3] =
    [["986", "1087", "1440", "1600"], ["123", "136", "180", "200"], ["123", "136", "180", "200"]];

/// Table 3: the least, most and mean words of the sources and of the summaries, and the tau between them.
pub const LENGTHS: [[&str; 4]; 7] = [
    ["4", "3", "48", "3"],
    ["8300", "6081", "7808", "7819"],
    ["648", "705", "874", "815"],
    ["2", "3", "15", "3"],
    ["236", "226", "278", "278"],
    ["51", "60", "82", "81"],
    ["0.548", "0.481", "0.343", "0.358"],
];

/// Table 4.
pub const BINARY: [&str; 4] = ["74.5", "71.7", "73.5", "73.1"];
pub const ONE_OF_ELEVEN: [&str; 4] = ["67.2", "63.8", "60.0", "60.9"];
/// Section 4.1 gives one figure for all domains.
pub const IN_WINDOW: [&str; 4] = ["90"; 4];

/// Table 5.
pub const ROUGE: [(&str, [&str; 4]); 8] = [
    (LEAD, ["0.240", "0.210", "0.250", "0.232"]),
    (TOPIC_BASELINES[0], ["0.220", "0.156", "0.135", "0.139"]),
    (TOPIC_BASELINES[1], ["0.210", "0.120", "0.179", "0.153"]),
    (TOPIC_BASELINES[2], ["0.210", "0.120", "0.176", "0.153"]),
    (LIMITED, ["0.278", "0.227", "0.240", "0.234"]),
    (NEXTSUM, ["0.281", "0.241", "0.250", "0.241"]),
    (GENERAL, ["0.281", "0.201", "0.237", "0.225"]),
    (ORACLE, ["0.420", "0.350", "0.365", "0.363"]),
];

/// Table 6.
pub const LENGTH_TAU: [&str; 4] = ["0.46", "0.40", "0.28", "0.32"];
