//! Tests of what happens when a GPU is lost, gives wrong answers, or is too small for a frame.

use haarscope_core::{
    AsFrame, Backend, Cascade, Detection, Detector, Device, DeviceKind, Error, Options, Params,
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
        notice.starts_with(<&str>::from(target.backend)) && notice.contains("lost (simulated); going on with")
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
    let mut detector = auto(target, "buffer_kb=240");
    let photo = pictures::sample("astronaut.png");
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

/// Opens the target's device as a host program would, and lends it.
fn lend(target: &Target, options: Options) -> (Options, wgpu::Device, wgpu::Queue) {
    let name = target.open().device().name.clone();
    let instance = wgpu::Instance::new(wgpu::InstanceDescriptor::new_without_display_handle());
    let adapters = pollster::block_on(instance.enumerate_adapters(wgpu::Backends::PRIMARY));
    let adapter = adapters.iter().find(|adapter| adapter.get_info().name == name).unwrap();
    let (device, queue) = pollster::block_on(adapter.request_device(&interop::device_descriptor(adapter))).unwrap();
    (interop::lend_device(options, adapter, &device, &queue), device, queue)
}

pub fn a_lent_device_reads_resident_frames_and_can_be_destroyed(target: &Target) {
    let (options, device, queue) = lend(target, target.options("trust_software=1").backend(Backend::Auto).device(""));
    let mut detector = Detector::with_options(options).unwrap();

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

pub fn a_miscompiled_scan_fails_its_known_answer(target: &Target) {
    for cascade in [face_cascade(), Cascade::bundled("lbp_frontalface").unwrap()] {
        let error = target.tuned("unroll=30,miscompile=1").detect(&cascade, portrait(0), &Params::new()).unwrap_err();
        assert!(error.to_string().contains("failed a known answer"), "{error}");
    }
}

pub fn dropped_work_is_not_read_as_a_result(target: &Target) {
    // The first batch is the known answer, and the second one leaves its face in the buffers.
    let mut detector = target.tuned("drop_after=2");
    let cascade = face_cascade();
    assert_eq!(detector.detect(&cascade, portrait(0), &Params::new()).unwrap(), expected(&portrait(0)));
    let error = detector.detect(&cascade, portrait(0), &Params::new()).unwrap_err();
    assert!(error.to_string().contains("dropped a part of its work"), "{error}");
}

pub fn auto_starts_on_the_cpu_and_moves_without_changing_a_result(target: &Target) {
    let options = target.options("trust_software=1").backend(Backend::Auto).device("").start_on_cpu(true);
    // Without a lent device it prefers OpenCL.
    let options = match target.backend {
        Backend::Wgpu => lend(target, options).0,
        _ => options,
    };
    let mut detector = Detector::with_options(options).unwrap();
    // Smaller frames would stay on the CPU.
    let frames = [0, 1].map(|index| portrait(index).thumbnail(150, 150));
    let cascades = [face_cascade(), Cascade::bundled("lbp_frontalface").unwrap()];
    let params = Params::new();
    for cascade in &cascades {
        let expected = frames.each_ref().map(|frame| reference().detect(cascade, frame, &params).unwrap());
        let mut backends = Vec::new();
        while backends.is_empty() || detector.is_starting() {
            let found: Vec<_> = detector.stream(cascade, &frames, &params).map(|(_, found)| found.unwrap()).collect();
            assert_eq!(found, expected);
            backends.push(detector.device().backend);
        }
        backends.dedup();
        assert_eq!(backends, [Backend::Cpu, target.backend]);
    }
    assert_eq!(detector.take_notices(), [""; 0]);
}

pub fn auto_keeps_the_cpu_if_an_integrated_gpu_is_slower(target: &Target) {
    let options = target.options("trust_software=2,slow_ms=400").backend(Backend::Auto).device("");
    let is_discrete = |device: Device| device.kind == DeviceKind::DiscreteGpu;
    let has_discrete_gpu = haarscope_core::devices().into_iter().any(is_discrete);
    for starts_on_cpu in [false, true] {
        let mut detector = Detector::with_options(options.clone().start_on_cpu(starts_on_cpu)).unwrap();
        // A discrete GPU is taken without a trial, however slow it is.
        assert_eq!(detector.wait_for_device().backend != Backend::Cpu, has_discrete_gpu);
        let notices = detector.take_notices();
        assert_eq!(notices.iter().any(|notice| notice.contains("a trial scan took")), !has_discrete_gpu, "{notices:?}");
    }
}

pub fn a_small_picture_stays_on_the_cpu_after_the_move(target: &Target) {
    let options = target.options("trust_software=1").backend(Backend::Auto).device("").start_on_cpu(true);
    let mut detector = Detector::with_options(options).unwrap();
    assert_ne!(detector.wait_for_device().backend, Backend::Cpu);
    let small = portrait(0).thumbnail(128, 128);
    assert_eq!(detector.detect(&face_cascade(), &small, &Params::new()).unwrap(), expected(&small));
    assert_eq!((detector.device().backend, detector.is_starting()), (Backend::Cpu, false));
}
