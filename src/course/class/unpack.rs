//! Opens zips, and decodes the files that could be outputs.

use super::handed::{Handed, HandedKind, MAX_FILES, MAX_TEXT};
use crate::read::Source;
use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{EUC_JP, Encoding, GBK, IBM866};
use infer::MatcherType;
use std::io::{self, Cursor, Read};
use unicode_normalization::UnicodeNormalization;
use zip::ZipArchive;

const MAX_FILE_BYTES: u64 = 16 << 20;
const MAX_ZIP_BYTES: u64 = 500 << 20;
/// A download of a class's zips, in which students have zipped a zip, is four deep.
const MAX_DEPTH: usize = 4;

const CODE: [&str; 24] = [
    "c", "h", "cc", "cpp", "cxx", "hpp", "java", "class", "jar", "py", "pyc", "rs", "go", "js",
    "ts", "cs", "kt", "sh", "bat", "o", "exe", "dll", "makefile", "cmake",
];
const DOCUMENTS: [&str; 8] = ["doc", "docx", "odt", "pages", "xls", "xlsx", "ods", "pptx"];
const ARCHIVES: [&str; 7] = ["tar", "gz", "tgz", "bz2", "xz", "7z", "rar"];

/// How much a zip may still give. A student's zip has less than its class's, so that one student
/// cannot use up what all have.
#[derive(Clone, Copy)]
struct Room {
    files: usize,
    bytes: u64,
}

const CLASS_ROOM: Room = Room { files: MAX_FILES, bytes: MAX_TEXT as u64 };
const STUDENT_ROOM: Room = Room { files: 20_000, bytes: 64 << 20 };

/// Whether a part of a path is one that systems and editors hide.
pub fn is_hidden(name: &str) -> bool {
    (name.starts_with('.') && !name.trim_start_matches('.').is_empty())
        || ["__MACOSX", "Thumbs.db", "desktop.ini"].contains(&name)
}

/// What a file of `size` bytes holds. It is read only as far as it needs to be. A path that ends in
/// `/` is a folder.
pub fn unpack(path: &str, size: u64, file: impl Read) -> Vec<Handed> {
    let (mut found, mut room) = (Vec::new(), CLASS_ROOM);
    add(path, size, Ok(file), 0, &mut room, &mut found);
    found
}

fn add(
    path: &str,
    size: u64,
    file: Result<impl Read, String>,
    depth: usize,
    room: &mut Room,
    found: &mut Vec<Handed>,
) {
    // A Mac writes an accent apart from its letter.
    let path: String = path.replace('\\', "/").nfc().collect();
    let parts: Vec<&str> = path.split('/').collect();
    let mut push = |path: String, kind, text: String| found.push(Handed { path, kind, text });
    // The folder of a hidden file may be all that there is of a student.
    if let Some(end) = parts
        .iter()
        .position(|part| is_hidden(part))
        .or(path.ends_with('/').then(|| parts.len() - 1))
    {
        return push(parts[..end].join("/") + "/", HandedKind::Folder, String::new());
    }
    let extension = path.rsplit(['.', '/']).next().unwrap_or_default().to_ascii_lowercase();
    let read = match extension.as_str() {
        known if CODE.contains(&known) => Ok((HandedKind::Code, String::new())),
        known if DOCUMENTS.contains(&known) => Ok(document()),
        known if ARCHIVES.contains(&known) => {
            Err("It is an archive, but not a zip. Unpack it first.".into())
        }
        "zip" => match file.and_then(|file| open_zip(&path, size, file, depth, room)) {
            Ok(inside) => {
                push(path + "/", HandedKind::Folder, String::new());
                return found.extend(inside);
            }
            Err(why) => Err(why),
        },
        _ => file.and_then(|file| read_text(size, file, room)),
    };
    let (kind, text) = read.unwrap_or_else(|why| (HandedKind::Unreadable, why));
    push(path, kind, text);
}

fn document() -> (HandedKind, String) {
    (
        HandedKind::Document,
        "It is not plain text. Outputs in pictures and documents are not read.".into(),
    )
}

/// Reads one byte more than the limit, at most: a zip's index may lie about sizes.
fn read_up_to(limit: u64, file: impl Read) -> Result<Vec<u8>, String> {
    let mut bytes = Vec::new();
    let describe = |cause: io::Error| format!("It is damaged, or cannot be opened ({cause}).");
    file.take(limit + 1).read_to_end(&mut bytes).map_err(describe)?;
    Ok(bytes)
}

fn read_text(
    size: u64,
    mut file: impl Read,
    room: &mut Room,
) -> Result<(HandedKind, String), String> {
    let mut bytes = read_up_to(1024, &mut file)?;
    match infer::get(&bytes).map(|kind| kind.matcher_type()) {
        Some(MatcherType::App) if bytes.contains(&0) => {
            return Ok((HandedKind::Code, String::new()));
        }
        Some(MatcherType::Text | MatcherType::App) | None => {}
        Some(_) => return Ok(document()),
    }
    if size <= MAX_FILE_BYTES {
        bytes.append(&mut read_up_to(MAX_FILE_BYTES, file)?);
    }
    room.bytes = room.bytes.saturating_sub(bytes.len() as u64);
    if size.max(bytes.len() as u64) > MAX_FILE_BYTES {
        return Err("It is over 16 MB, far too large to be an output.".into());
    }
    Ok(Source::of(&bytes)
        .map_or_else(|_| document(), |source| (HandedKind::Text, source.text.into())))
}

fn open_zip(
    path: &str,
    size: u64,
    file: impl Read,
    depth: usize,
    outer: &mut Room,
) -> Result<Vec<Handed>, String> {
    if depth == MAX_DEPTH {
        return Err("It is a zip inside four others, which is not opened.".into());
    }
    if size > MAX_ZIP_BYTES {
        return Err("It is a zip of over 500 MB. Unpack it first.".into());
    }
    let damaged = |cause| format!("It is a damaged zip ({cause}).");
    let mut zip = ZipArchive::new(Cursor::new(read_up_to(size, file)?)).map_err(damaged)?;
    let given = if depth == 0 { CLASS_ROOM } else { STUDENT_ROOM };
    let too_much = || {
        let (thousands, megabytes) = (given.files / 1000, given.bytes >> 20);
        format!(
            "It is a zip of over {thousands},000 files, or over {megabytes} MB of text. Unpack it first."
        )
    };
    if zip.len() > given.files {
        return Err(too_much());
    }
    let (mut found, mut room, encoding) = (Vec::new(), given, encoding_of_names(&zip));
    if zip.has_duplicate_names() {
        let text = "It has two files of one name, and only the last is read.".into();
        found.push(Handed { path: path.into(), kind: HandedKind::Unreadable, text });
    }
    for index in 0..zip.len() {
        let entry = zip.by_index_data(index).map_err(damaged)?;
        let name = match (str::from_utf8(entry.name_raw()), encoding) {
            (Err(_), Some(encoding)) => encoding.decode(entry.name_raw()).0.into_owned(),
            _ => entry.name().map_err(damaged)?.into_owned(),
        };
        let (size, is_locked) = (entry.size(), entry.encrypted());
        let file = zip.by_index(index).map_err(|cause| match is_locked {
            true => "It is in a zip that is locked with a password.".into(),
            false => format!("It is in a zip that is damaged, or packed in a rare way ({cause})."),
        });
        add(&format!("{path}/{name}"), size, file, depth + 1, &mut room, &mut found);
        if room.bytes == 0 || found.len() > given.files {
            break;
        }
    }
    // What has been unpacked has cost time, even if it is not kept.
    outer.bytes = outer.bytes.saturating_sub(given.bytes - room.bytes);
    if room.bytes == 0 || found.len() > given.files { Err(too_much()) } else { Ok(found) }
}

/// Windows writes names in its own code page, and does not say which. The zip library takes that
/// for the Western one, which the detector does not know.
fn encoding_of_names<R: Read + io::Seek>(zip: &ZipArchive<R>) -> Option<&'static Encoding> {
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    for name in zip.file_names_raw().filter(|name| str::from_utf8(name).is_err()) {
        detector.feed(name, false);
    }
    let guess = detector.guess(None, Utf8Detection::Deny);
    // Chinese looks much like EUC-JP, which is no code page of Windows.
    let guess = if guess == EUC_JP { GBK } else { guess };
    (!guess.is_single_byte() || guess == IBM866).then_some(guess)
}
