//! Tests of what happens when a GPU is lost, gives wrong answers, or is too small for a frame.

use haarscope_core::{
    AsFrame, Backend, Detection, Detector, Error, Params,
    interop::{self, wgpu},
};
use haarscope_tests::pictures;
use image::{DynamicImage, GrayImage};

use crate::{
    Target,
    behaviour::{face_cascade, portrait},
    reference,
};

/// Opens a detector on `auto`, set up so that the target's device is the first that it tries.
fn auto(target: &Target, tuning: &str) -> Detector {
    let options = target.options(&format!("trust_software=1,{tuning}")).backend(Backend::Auto);
    let options = if target.backend == Backend::OpenCl {
        options.device(target.open().device().driver.clone())
    } else {
        options.device("")
    };
    Detector::with_options(options).unwrap()
}

fn expected(frame: &DynamicImage) -> Vec<Detection> {
    reference().detect(&face_cascade(), frame, &Params::new()).unwrap()
}

pub fn auto_redoes_a_frame_when_the_device_is_lost(target: &Target) {
    // Each GPU passes its self-test, runs one batch, and is then lost.
    let options = target.options("trust_software=1,lose_after=2").backend(Backend::Auto).device("");
    let mut detector = Detector::with_options(options).unwrap();
    let frames: Vec<_> = (0..12)
        .map(|index| if index % 2 == 0 { portrait(index) } else { GrayImage::new(100_000, 20).into() })
        .collect();
    for (frame, result) in detector.stream(&face_cascade(), &frames, &Params::new()) {
        assert_eq!(result.unwrap(), expected(frame));
    }
    let notices = detector.take_notices();
    let is_expected = |notice: &String| {
        notice.starts_with(target.backend.name()) && notice.contains("lost (simulated); going on with")
    };
    assert!(notices.iter().any(is_expected), "{notices:?}");
}

pub fn auto_refuses_a_device_that_miscounts(target: &Target) {
    assert!(target.open().check().is_ok());
    let options = target.options("trust_software=1,miscount=1").backend(Backend::Auto).device("");
    let mut detector = Detector::with_options(options).unwrap();
    assert_eq!(detector.device().backend, Backend::Cpu);
    let notices = detector.take_notices();
    let is_expected = |notice: &String| {
        notice.starts_with(&format!("not using {}", target.backend)) && notice.contains("known answer")
    };
    assert!(notices.iter().any(is_expected), "{notices:?}");
}

pub fn auto_sends_an_oversized_frame_to_the_cpu(target: &Target) {
    let (mut detector, photo) = (auto(target, "buffer_kb=240"), pictures::sample("astronaut.png"));
    assert_eq!(detector.detect(&face_cascade(), &photo, &Params::new()).unwrap(), expected(&photo));
    let notices = detector.take_notices();
    assert!(notices.len() == 1 && notices[0].ends_with("doing this frame on the cpu backend"), "{notices:?}");
    assert_eq!(detector.device().backend, target.backend);
}

pub fn a_named_backend_never_falls_back(target: &Target) {
    let error = target.tuned("lose_after=0").detect(&face_cascade(), portrait(0), &Params::new()).unwrap_err();
    assert!(matches!(error, Error::Device(_)), "{error}");
    let error = Detector::with_options(target.options("").device("no such card")).unwrap_err();
    assert_eq!(error.to_string(), format!("no {} device matches `no such card`", target.backend));
}

pub fn a_lent_device_reads_resident_frames_and_can_be_destroyed(target: &Target) {
    let name = target.open().device().name.clone();
    let instance = wgpu::Instance::new(wgpu::InstanceDescriptor::new_without_display_handle());
    let adapters = pollster::block_on(instance.enumerate_adapters(wgpu::Backends::PRIMARY));
    let adapter = adapters.iter().find(|adapter| adapter.get_info().name == name).unwrap();
    let (device, queue) = pollster::block_on(adapter.request_device(&interop::device_descriptor(adapter))).unwrap();
    let options = target.options("trust_software=1").backend(Backend::Auto).device("");
    let mut detector = Detector::with_options(interop::lend_device(options, adapter, &device, &queue)).unwrap();

    // The host's pixels are black, so a face can only have come from the buffer.
    let photo = DynamicImage::from(portrait(0).to_rgba8());
    let usage = wgpu::BufferUsages::STORAGE | wgpu::BufferUsages::COPY_DST;
    let size = photo.as_bytes().len() as u64;
    let buffer = device.create_buffer(&wgpu::BufferDescriptor { label: None, size, usage, mapped_at_creation: false });
    queue.write_buffer(&buffer, 0, photo.as_bytes());
    let black = DynamicImage::new_rgba8(photo.width(), photo.height());
    let found = detector.detect(&face_cascade(), interop::resident(black.as_frame(), &buffer), &Params::new()).unwrap();
    assert!(!found.is_empty() && found == expected(&photo));

    device.destroy();
    assert_eq!(
        detector.detect(&face_cascade(), interop::resident(photo.as_frame(), &buffer), &Params::new()).unwrap(),
        found
    );
    let notices = detector.take_notices();
    assert!(notices.iter().any(|notice| notice.starts_with("wgpu") && notice.contains("going on with")), "{notices:?}");
}
