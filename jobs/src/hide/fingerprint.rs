//! Recognises a file by its contents, to tell that it has changed or only been renamed.

use std::{
    fs::File,
    io::{self, BufRead, BufReader, Read, Seek, SeekFrom},
    path::Path,
};

use anyhow::{Context, Result};
use ring::digest;
use serde::{Deserialize, Serialize};

/// Of a longer file than twice this, only this many bytes at each end are read.
const END_BYTES: u64 = 128 << 20;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Fingerprint {
    pub bytes: u64,
    sha256: String,
}

impl Fingerprint {
    pub fn of_file(path: &Path) -> Result<Self> {
        let read = || -> io::Result<Self> {
            let mut file = File::open(path)?;
            let mut hash = digest::Context::new(&digest::SHA256);
            let bytes = file.metadata()?.len();
            for start in [0, bytes.saturating_sub(END_BYTES).max(END_BYTES)] {
                file.seek(SeekFrom::Start(start))?;
                let mut part = BufReader::with_capacity(1 << 16, (&file).take(END_BYTES));
                while let block @ [_, ..] = part.fill_buf()? {
                    let length = block.len();
                    hash.update(block);
                    part.consume(length);
                }
            }
            Ok(Self { bytes, sha256: hash.finish().as_ref().iter().map(|byte| format!("{byte:02x}")).collect() })
        };
        read().context("cannot read it")
    }
}
