//! Reading users' text files, and replacing files so that a crash or a second writer loses nothing.

use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

use atomic_write_file::AtomicWriteFile;

use crate::{Error, ErrorKind, Result, limits};

/// Reads a text file in UTF-8, or in UTF-16 with a byte order mark.
pub fn read_text(path: &Path) -> Result<String> {
    let file = File::open(path).map_err(|cause| unreadable(path, &cause))?;
    decode(file, &path.display().to_string())
}

/// Like [`read_text`], but a missing file is `None`.
pub fn read_text_if_present(path: &Path) -> Result<Option<String>> {
    match File::open(path) {
        Ok(file) => decode(file, &path.display().to_string()).map(Some),
        Err(cause) if cause.kind() == io::ErrorKind::NotFound => Ok(None),
        Err(cause) => Err(unreadable(path, &cause)),
    }
}

/// Reads text from `source`, which errors call `name`. Bytes that are not text are an error, never replaced.
pub fn decode(source: impl Read, name: &str) -> Result<String> {
    let mut bytes = Vec::new();
    let read = source.take(limits::FILE_BYTES as u64 + 1).read_to_end(&mut bytes);
    read.map_err(|cause| unreadable(Path::new(name), &cause))?;
    if bytes.len() > limits::FILE_BYTES {
        return Err(limits::exceeded(name, limits::FILE_BYTES).with_hint("Check that this is the file you meant."));
    }
    let (text, _, malformed) = encoding_rs::UTF_8.decode(&bytes);
    if malformed || text.contains('\0') {
        let message = format!("{name} is not text in UTF-8, or in UTF-16 with a byte order mark.");
        return Err(Error::new(ErrorKind::File, message).with_hint("Save it as UTF-8."));
    }
    Ok(text.into_owned())
}

fn unreadable(path: &Path, cause: &io::Error) -> Error {
    Error::file("read", path, cause).with_hint("Check the path and who may read it.")
}

fn unwritable(path: &Path, cause: &io::Error) -> Error {
    Error::file("write", path, cause).with_hint("Check the folder's permissions and free space.")
}

/// Refuses a file with secrets in it that other users can open. A missing file passes.
pub fn require_private(path: &Path) -> Result<()> {
    #[cfg(unix)]
    if let Ok(metadata) = fs::metadata(path) {
        let mode = std::os::unix::fs::PermissionsExt::mode(&metadata.permissions()) & 0o777;
        if metadata.is_file() && mode & 0o077 != 0 {
            let message = format!("{} holds secrets, but other users can open it (mode {mode:o}).", path.display());
            return Err(Error::new(ErrorKind::File, message).with_hint(format!("Run `chmod 600 {}`.", path.display())));
        }
    }
    #[cfg(not(unix))]
    let _ = path;
    Ok(())
}

/// Creates `folder` and its missing parents, open to their owner alone.
pub fn create_private_folder(folder: &Path) -> Result<()> {
    let mut builder = fs::DirBuilder::new();
    builder.recursive(true);
    #[cfg(unix)]
    std::os::unix::fs::DirBuilderExt::mode(&mut builder, 0o700);
    builder.create(folder).map_err(|cause| unwritable(folder, &cause))
}

/// Replaces a file in one step. An existing file keeps its mode, a symlink stays one, and a new file is private.
pub fn replace(path: &Path, contents: &[u8]) -> Result<()> {
    let target = through_links(path);
    create_private_folder(target.parent().unwrap_or(Path::new("")))?;
    let write = || {
        #[cfg_attr(not(unix), allow(unused_mut))]
        let mut options = AtomicWriteFile::options();
        #[cfg(unix)]
        std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
        let mut file = options.open(&target)?;
        file.write_all(contents)?;
        file.commit()
    };
    write().map_err(|cause| unwritable(path, &cause))
}

/// Where `path` leads. Unlike `canonicalize`, this follows a link whose target does not exist yet.
fn through_links(path: &Path) -> PathBuf {
    let follow = |link: &PathBuf| Some(link.parent()?.join(fs::read_link(link).ok()?));
    std::iter::successors(Some(path.to_owned()), follow).take(40).last().unwrap_or_else(|| path.to_owned())
}

/// Waits for an exclusive lock on the file at `path`, and holds it until the result is dropped.
///
/// Lock a file of its own, not the one being replaced: a replaced file is a new file, with no lock.
pub fn lock(path: &Path) -> Result<File> {
    create_private_folder(path.parent().unwrap_or(Path::new("")))?;
    let mut options = File::options();
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
    let file = options.create(true).append(true).open(path).map_err(|cause| unwritable(path, &cause))?;
    file.lock().map_err(|cause| unwritable(path, &cause))?;
    Ok(file)
}
