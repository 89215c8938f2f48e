//! Runs each test of this folder once for each backend. A backend with no device shows as ignored, or fails if `CI` is
//! set.
//!
//! `HAARSCOPE_TEST_DEVICE` picks a device by name, and `HAARSCOPE_TEST_SEEDS` raises the number of random cases.

mod angles;
mod behaviour;
mod exactness;
mod fallback;
mod filters;
mod golden;
mod network_parity;
mod parity;
mod training;
mod user_kernels;

use haarscope_core::{Backend, Detector, Options, testing};
use haarscope_tests::parity::reference;
use libtest_mimic::{Arguments, Trial};

/// The backend under test, and the tuning that every detector of a test starts from.
#[derive(Clone)]
pub(crate) struct Target {
    backend: Backend,
    tuning: String,
}

impl Target {
    fn options(&self, tuning: &str) -> Options {
        let device = std::env::var("HAARSCOPE_TEST_DEVICE").ok().filter(|_| self.is_gpu());
        let options = device.into_iter().fold(Options::new().backend(self.backend), Options::device);
        testing::tuned(options, format!("{},{tuning}", self.tuning).parse().unwrap())
    }

    fn tuned(&self, tuning: &str) -> Detector {
        Detector::with_options(self.options(tuning)).unwrap()
    }

    fn open(&self) -> Detector {
        self.tuned("")
    }

    fn is_gpu(&self) -> bool {
        matches!(self.backend, Backend::Wgpu | Backend::OpenCl)
    }
}

macro_rules! tests {
    ($($test:path),* $(,)?) => { [$((stringify!($test), $test as fn(&Target))),*].to_vec() };
}

fn main() {
    let everywhere = tests![
        golden::results_equal_opencv,
        network_parity::faces_equal_opencv,
        network_parity::a_stream_gives_what_each_frame_gives_alone,
        network_parity::what_is_found_in_a_box_comes_back_in_the_frames_coordinates,
        behaviour::empty_and_tiny_frames_give_nothing,
        behaviour::a_stream_gives_each_frame_its_own_result_in_order,
        behaviour::a_yuv_frame_gives_what_its_rgb_gives,
        behaviour::regions_are_searched_like_crops,
        filters::results_equal_opencv,
        filters::large_whole_sums_are_exact,
        filters::detecting_with_filters_equals_filtering_first,
        filters::invalid_filters_are_explained,
    ];
    // These compare with the reference, so they run on every other backend.
    let fast = tests![
        angles::a_rotation_search_finds_a_leaning_face_once_with_its_angle,
        angles::a_mirror_search_finds_what_the_flipped_frame_shows,
        angles::no_window_is_centred_outside_the_frame,
        angles::a_wide_window_fits_a_narrow_frame_when_rotated,
        angles::a_vote_gives_the_references_ballots,
        angles::a_turned_box_is_searched_like_its_upright_crop,
        network_parity::every_layer_equals_the_reference,
        network_parity::scaled_turned_and_mirrored_passes_equal_the_reference,
        parity::pyramids_equal_the_reference,
        parity::integrals_equal_the_reference,
        parity::random_cascades_decide_every_window_like_the_reference,
        parity::stock_cascades_decide_every_window_like_the_reference,
        parity::features_at_the_limits_of_16_bits_equal_the_reference,
        parity::windows_larger_than_any_tile_equal_the_reference,
        filters::large_pictures_and_chains_equal_the_reference,
        exactness::feature_values_are_right_to_the_last_bit,
        exactness::double_rounding_of_the_contrast_factor_is_kept,
        exactness::the_contrast_threshold_equals_the_references,
        exactness::stage_sums_round_like_f64,
        training::one_seed_gives_the_references_file,
    ];
    let gpu = tests![
        parity::long_cascades_of_stumps_equal_the_reference_in_tiles_of_any_height,
        parity::devices_with_small_limits_equal_the_reference,
        network_parity::tiles_give_the_whole_pictures_answer,
        network_parity::a_warm_detector_makes_no_buffers,
        network_parity::a_faulty_device_is_replaced_only_under_auto,
        behaviour::overflowing_hits_are_all_found,
        behaviour::a_repeated_detection_allocates_no_buffers,
        fallback::auto_redoes_a_frame_when_the_device_is_lost,
        fallback::auto_refuses_a_device_that_miscounts,
        fallback::auto_sends_an_oversized_frame_to_the_cpu,
        fallback::a_named_backend_never_falls_back,
        fallback::a_miscompiled_scan_fails_its_known_answer,
        fallback::auto_starts_on_the_cpu_and_moves_without_changing_a_result,
        behaviour::short_submissions_give_the_same_results,
    ];
    let wgpu = tests![
        fallback::a_lent_device_reads_resident_frames_and_can_be_destroyed,
        fallback::dropped_work_is_not_read_as_a_result,
        fallback::auto_keeps_the_cpu_if_an_integrated_gpu_is_slower,
        fallback::a_small_picture_stays_on_the_cpu_after_the_move,
    ];
    let opencl = tests![
        user_kernels::either_family_of_image_functions_keeps_every_sample,
        user_kernels::a_kernel_receives_its_arguments_macros_and_global_size,
        user_kernels::the_first_kernel_runs_unless_another_is_named,
        user_kernels::errors_name_the_cause_and_the_users_line,
        user_kernels::a_kernel_joins_a_chain_on_any_backend,
        user_kernels::running_on_a_cpu_device_is_announced_once,
    ];

    let target = |backend, tuning: &str| Target { backend, tuning: tuning.to_owned() };
    let mut plans = vec![
        ("reference".to_owned(), target(Backend::Reference, ""), everywhere.clone()),
        ("wgpu".to_owned(), target(Backend::Wgpu, ""), [&everywhere[..], &fast, &gpu, &wgpu].concat()),
        ("opencl".to_owned(), target(Backend::OpenCl, ""), [&everywhere[..], &fast, &gpu, &opencl].concat()),
    ];
    for level in testing::simd_levels() {
        plans.push((
            format!("cpu_{level}"),
            target(Backend::Cpu, &format!("simd={level}")),
            [&everywhere[..], &fast].concat(),
        ));
    }

    let mut trials = Vec::new();
    for (prefix, target, tests) in plans {
        let opened = Detector::with_options(target.options(""));
        let status = opened.as_ref().map_or_else(ToString::to_string, |detector| detector.device().name.clone());
        eprintln!("{prefix}: {status}");
        let skip = opened.is_err() && haarscope_tests::may_be_missing(target.backend);
        for (name, test) in tests {
            let target = target.clone();
            let run = move || {
                test(&target);
                Ok(())
            };
            trials.push(Trial::test(format!("{prefix}::{name}"), run).with_ignored_flag(skip));
        }
    }
    libtest_mimic::run(&Arguments::from_args(), trials).exit();
}
