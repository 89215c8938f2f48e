//! Tests of what the viewer saves.

use eframe::egui::Key;
use haarscope_jobs::settings::Settings;
use haarscope_media::source::Input;
use image::{DynamicImage, GenericImageView};

use super::driver::{Driver, FACE, astronaut, rects};
use crate::viewer::{
    app::command_line,
    model::{
        action::Action,
        arguments::arguments,
        command::Command,
        export::{DetectionExport, Export},
    },
};

#[test]
fn exports_are_saved_and_never_replace_the_input() {
    let mut driver = Driver::new();
    let input = driver.save("photo.png", &astronaut());
    driver.open(&input);
    driver.result();

    let [boxed, json, crops] = ["boxed.png", "found.jsonl", "crops"].map(|name| driver.path(name));
    driver.export("Save the picture with boxes…", &boxed);
    assert_eq!(image::open(&boxed).unwrap().get_pixel(FACE.x as u32, 100).0, [61, 220, 151, 255]);

    driver.export("Save detections as JSON…", &json);
    let record = std::fs::read_to_string(json).unwrap();
    assert!(record.contains(r#""detections":[{"x":177,"y":66,"width":95,"height":95,"neighbors":40,"#));
    driver.export("Save crops of the faces…", &crops);
    let crop = image::open(crops.join("photo-frontalface_default-1.png")).unwrap();
    assert_eq!(crop, astronaut().crop_imm(177, 66, 95, 95));
    assert!(driver.export("Save the picture with boxes…", &input).contains("it is an input"));
    assert_eq!(image::open(&input).unwrap(), astronaut());
}

#[test]
fn saved_copies_keep_the_depth_and_tags_of_their_sources() {
    let mut driver = Driver::new();
    let photo = driver.save("deep.png", &astronaut().crop_imm(110, 20, 240, 180).into_rgb16().into());
    driver.open(&photo);
    driver.result();
    driver.export("Save the picture with boxes…", &driver.path("copy.png"));
    assert_eq!(image::open(driver.path("copy.png")).unwrap().color(), image::ColorType::Rgb16);

    let [clip, copy] = ["clip.mkv", "copy.mkv"].map(|name| driver.path(name));
    let options = "-v error -frames:v 3 -c:v ffv1 -vf setsar=4/3,format=yuv422p10le,setparams=colorspace=bt709";
    let mut ffmpeg = std::process::Command::new("ffmpeg");
    assert!(
        ffmpeg.args(["-loop", "1", "-i"]).arg(&photo).args(options.split(' ')).arg(&clip).status().unwrap().success()
    );
    driver.open(&clip);
    assert_eq!(rects(&driver.result()).len(), 1);
    driver.export("Save the video with boxes…", &copy);
    let probe = "-v error -show_entries stream=pix_fmt,sample_aspect_ratio,color_space -of csv=p=0";
    let facts = std::process::Command::new("ffprobe").args(probe.split(' ')).arg(&copy).output().unwrap().stdout;
    assert_eq!(String::from_utf8_lossy(&facts).trim(), "4:3,yuv422p10le,bt709");
    driver.export("Save the video with boxes…", &driver.path("copy.gif"));
    assert_eq!(image::image_dimensions(driver.path("copy.gif")).unwrap(), (320, 180));
}

#[test]
fn two_exports_whose_dialogs_are_open_together_each_save_their_own_picture() {
    let mut driver = Driver::new();
    for width in [100, 200] {
        driver.open(&driver.save(&format!("{width}.png"), &DynamicImage::new_rgb8(width, 50)));
        driver.result();
        driver.send(Action::AskToExport(Export::Detections(DetectionExport::Picture)));
    }
    driver.until(|session| session.path_prompts.len() == 2);
    for (name, width) in [("first.png", 100), ("second.png", 200)] {
        driver.answer(&driver.path(name));
        driver.notice(name);
        assert_eq!(image::open(driver.path(name)).unwrap().width(), width);
    }
}

#[test]
fn saved_settings_are_those_on_screen_even_before_they_have_been_scanned() {
    let mut driver = Driver::new();
    // No frame is drawn between these two commands, so the last result still has the old settings.
    driver.change_settings(|settings| settings.min_neighbors = 9);
    driver.send(Action::AskToExport(Export::Settings));
    assert_eq!(driver.session().result.as_ref().unwrap().request.settings.min_neighbors, 3);
    driver.answer(&driver.path("mine.toml"));
    driver.notice("mine.toml");
    assert_eq!(Settings::open(&driver.path("mine.toml")).unwrap().min_neighbors, 9);
}

#[test]
fn the_copied_command_repeats_the_search_and_quotes_the_file_name() {
    let mut driver = Driver::new();
    driver.click("Expert settings");
    driver.click("Add a cascade");
    let options = arguments(driver.session().settings()).unwrap();
    let line = command_line(options, Some(&Input::File("-it's $HOME {a,b}.png".into(), None)));
    let expected =
        "haarscope detect --cascade frontalface_default --cascade eye --inside frontalface_default --backend cpu --";
    let expected: Vec<_> = expected.split(' ').chain(["-it's $HOME {a,b}.png"]).collect();
    assert!(cfg!(windows) || shlex::split(&line).unwrap() == expected, "{line}");

    driver.send(Command::Open(vec![Input::file("missing.png")]));
    driver.harness.key_press(Key::L);
    assert!(driver.notice("Copied: haarscope detect").ends_with(" missing.png"));
}

#[test]
fn a_file_of_the_users_is_replaced_only_with_their_leave() {
    let mut driver = Driver::new();
    driver.open(&driver.save("photo.png", &astronaut()));
    driver.result();
    std::fs::create_dir(driver.path("heads")).unwrap();
    let portraits = Export::Portraits;
    let picture = Export::Detections(DetectionExport::Picture);
    for (export, chosen, taken) in [(picture, "mine.png", "mine.png"), (portraits, "heads", "heads/photo-1.png")] {
        let taken = driver.path(taken);
        std::fs::write(&taken, "mine").unwrap();
        for answer in ["Keep mine", "Replace"] {
            driver.send(Action::AskToExport(export));
            driver.answer(&driver.path(chosen));
            driver.until(|session| session.replace_question.is_some());
            assert_eq!(std::fs::read(&taken).unwrap(), b"mine");
            driver.click(answer);
        }
        driver.until(|_| image::open(&taken).is_ok());
    }
}
