//! Reads and saves the labels of the Train task, as JSON lines that `haarscope evaluate` and `haarscope train` read too.

use std::{
    collections::HashSet,
    path::{Path, PathBuf},
};

use anyhow::{Context, Result, ensure};
use haarscope_core::Rect;
use haarscope_media::{
    output::{Outputs, picture_file},
    source::Picture,
    text,
};
use serde::{Deserialize, Serialize};

use super::save_queue::SaveQueue;
use crate::viewer::model::{
    event::Event,
    notice::Topic,
    training::{LabelledPictures, Project, cascade_path, labels_path},
};

const VERSION: u32 = 1;
const FILE_BYTES: usize = 256 << 20;

#[derive(Serialize, Deserialize)]
struct Line {
    version: u32,
    /// A picture in the project's folder has a relative path, so that the folder can be moved.
    file: PathBuf,
    faces: Vec<Face>,
}

#[derive(Serialize, Deserialize)]
struct Face {
    x: i32,
    y: i32,
    width: u32,
    height: u32,
}

fn parse(text: &str, folder: &Path) -> Result<LabelledPictures> {
    let picture = |line| {
        let Line { version, file, faces } = line?;
        ensure!(version <= VERSION, "it comes from a newer haarscope");
        Ok((folder.join(file), faces.iter().map(|face| Rect::new(face.x, face.y, face.width, face.height)).collect()))
    };
    serde_json::Deserializer::from_str(text).into_iter().map(picture).collect()
}

/// Returns the text of a file of labels that lies in `folder`.
pub fn to_text(pictures: &LabelledPictures, folder: &Path) -> Result<String> {
    let line = |(path, boxes): (&PathBuf, &Vec<Rect>)| {
        let faces = boxes.iter().map(|&Rect { x, y, width, height }| Face { x, y, width, height }).collect();
        let file = path.strip_prefix(folder).unwrap_or(path).to_owned();
        Ok(serde_json::to_string(&Line { version: VERSION, file, faces })? + "\n")
    };
    pictures.iter().map(line).collect()
}

fn read(folder: &Path) -> Result<LabelledPictures> {
    let path = labels_path(folder);
    let read = || parse(&text::read(&path, FILE_BYTES)?, folder).with_context(|| path.display().to_string());
    if path.exists() { read() } else { Ok(LabelledPictures::new()) }
}

/// Reads a project's labels, and reports the project.
pub fn open(queue: &SaveQueue, folder: PathBuf) {
    queue.push(move |sender| {
        let warn =
            |error: &_| sender.warn(Topic::Training, &format!("{error:#}. Mend the file, or choose another folder."));
        let pictures = read(&folder).inspect_err(warn).ok();
        let has_cascade = cascade_path(&folder).is_file();
        sender.send(Event::ProjectOpened(Project { folder, pictures, has_cascade }));
    });
}

/// Saves the labels of the `changed` pictures, and of any that the file lacks. The file's other labels stay, because
/// another window may have written them. First it saves `frame` in its file, unless that exists.
pub fn save(
    queue: &SaveQueue,
    folder: PathBuf,
    mut pictures: LabelledPictures,
    changed: HashSet<PathBuf>,
    frame: Option<(PathBuf, Picture)>,
) {
    queue.push(move |sender| {
        let outputs = Outputs::unguarded();
        let write = || {
            if let Some((path, frame)) = frame.filter(|(path, _)| path.starts_with(&folder) && !path.exists()) {
                outputs.commit(picture_file(&frame.image, &path, &outputs)?)?;
            }
            pictures.extend(read(&folder)?.into_iter().filter(|(path, _)| !changed.contains(path)));
            for (path, _) in
                pictures.extract_if(.., |path, _| path.strip_prefix(&folder).unwrap_or(path).to_str().is_none())
            {
                let advice = "its labels cannot be saved, because its name is not Unicode. Rename it.";
                sender.warn(Topic::Training, &format!("{}: {advice}", path.display()));
            }
            outputs.save(&labels_path(&folder), to_text(&pictures, &folder)?.as_bytes())
        };
        if let Err(error) = write() {
            sender.warn(
                Topic::Training,
                &format!("your labels cannot be saved, and last only until you quit: {error:#}"),
            );
        }
    });
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn version_1_reads_whole_and_is_written_back_the_same() {
        let text = r#"{"version":1,"file":"frames/clip-00ab-000012.png","faces":[{"x":-2,"y":5,"width":30,"height":40}]}
{"version":1,"file":"wall.jpg","faces":[]}
"#;
        let folder = Path::new("project");
        let pictures = parse(text, Path::new("project")).unwrap();
        assert_eq!(pictures[&folder.join("frames/clip-00ab-000012.png")], [Rect::new(-2, 5, 30, 40)]);
        assert_eq!(to_text(&pictures, folder).unwrap(), text);
        assert!(parse(&text.replace(":1,", ":2,"), folder).unwrap_err().to_string().contains("newer"));
    }
}
