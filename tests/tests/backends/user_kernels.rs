//! Tests of users' OpenCL kernels: their images, their arguments, their errors, and the device that they run on.

use haarscope_core::{
    Backend, Cascade, Detector, Options, Params, Rect,
    filter::{Border, Depth, Filter, Image, UserKernel},
};
use haarscope_tests::pictures::{self, noise, values};

use crate::{Target, reference};

const HEAD: &str = "(read_only image2d_t input, write_only image2d_t output";
const AT: &str = "int2 at = (int2)(get_global_id(0), get_global_id(1));";

fn kernel(arguments: &str, body: &str) -> UserKernel {
    UserKernel::new(&format!("kernel void one{HEAD}{arguments}) {{\n{AT}\n{body}\n}}")).name("mine.cl")
}

fn run(detector: &mut Detector, input: &Image, kernel: UserKernel) -> Result<Vec<f64>, String> {
    detector.filter(input, &[Filter::opencl(kernel)]).map(|image| values(&image)).map_err(|error| error.to_string())
}

pub fn either_family_of_image_functions_keeps_every_sample(target: &Target) {
    let mut detector = target.open();
    for (depth, family) in
        [(Depth::U8, "f"), (Depth::U8, "ui"), (Depth::U16, "ui"), (Depth::I16, "i"), (Depth::F32, "f")]
    {
        let copy = kernel("", &format!("write_image{family}(output, at, read_image{family}(input, at));"));
        for input in (1..=4).map(|channels| noise([37, 11], channels, depth, 5)) {
            assert_eq!(run(&mut detector, &input, copy.clone()), Ok(values(&input)), "{depth} {family}");
        }
    }
}

pub fn a_kernel_receives_its_arguments_macros_and_global_size(target: &Target) {
    let mut detector = target.open();
    let input = noise([13, 7], 4, Depth::U8, 0);
    let body = "// gain = 0.5 in 0..2\n\
        write_imageui(output, at, (uint4)(get_global_size(0) + 16 * get_global_size(1), width + OFFSET, gain * step, 300));";
    let kernel = kernel(", sampler_t sampler, int width, float gain, uchar step", body).define("OFFSET", "(50 + 50)");
    assert_eq!(
        run(&mut detector, &input, kernel.clone().arg("step", 90.0)),
        Ok([125.0, 113.0, 45.0, 255.0].repeat(91))
    );
    let listed = detector.kernel_args(&kernel).unwrap();
    let listed: Vec<_> = listed.iter().map(|p| (p.name.as_str(), p.is_integer, p.default, p.range.clone())).collect();
    assert_eq!(listed, [("gain", false, Some(0.5), Some(0.0..=2.0)), ("step", true, None, None)]);
    for (kernel, cause) in [
        (kernel.clone(), "`uchar step` needs a value"),
        (kernel.clone().arg("step", 256.0), "cannot hold 256"),
        (kernel.clone().arg("stop", 1.0), "no argument called `stop`; it takes gain, step"),
        (kernel.clone().define("A", "1\n#include \"x\""), "one line"),
        (kernel.define("A -I", "1"), "macro's name"),
    ] {
        let error = run(&mut detector, &input, kernel).unwrap_err();
        assert!(error.contains(cause), "{error}");
    }
}

pub fn the_first_kernel_runs_unless_another_is_named(target: &Target) {
    let fill = |name: &str, value: u8| {
        format!("kernel void {name}{HEAD}) {{ {AT} write_imageui(output, at, (uint4)({value})); }}\r\n")
    };
    let both =
        UserKernel::new(&format!("\u{feff}// void alpha() is second\r\n{}{}", fill("zulu", 1), fill("alpha", 2)));
    let mut detector = target.open();
    let input = noise([1, 1], 1, Depth::U8, 0);
    assert_eq!(run(&mut detector, &input, both.clone()), Ok(vec![1.0]));
    assert_eq!(run(&mut detector, &input, both.clone().entry("alpha")), Ok(vec![2.0]));
    assert!(run(&mut detector, &input, both.entry("beta")).unwrap_err().contains("no kernel called `beta`"));
}

pub fn errors_name_the_cause_and_the_users_line(target: &Target) {
    let mut detector = target.open();
    let input = noise([4, 4], 3, Depth::U8, 0);
    for (kernel, cause) in [
        (kernel("", "\n\nwrite_imagef(output, at, missing);").define("A", "1"), "mine.cl:5:"),
        (kernel(", global float *data", ""), "takes `float* data`"),
        (kernel(", read_only image2d_t more", ""), "2 read_only and 1 write_only"),
        (UserKernel::new(""), "no kernel function"),
        (UserKernel::new("float half_of(float x) { return x / 2; }"), "no kernel function"),
    ] {
        let error = run(&mut detector, &input, kernel).unwrap_err();
        assert!(error.contains(cause), "{error}");
    }
    assert_eq!(detector.take_notices(), Vec::<String>::new());
}

pub fn a_kernel_joins_a_chain_on_any_backend(target: &Target) {
    let body = "const sampler_t edge = CLK_NORMALIZED_COORDS_FALSE | CLK_ADDRESS_CLAMP_TO_EDGE | CLK_FILTER_NEAREST;\n\
        write_imagef(output, at, read_imagef(input, edge, at + (int2)(3, 0)));";
    let mine = Filter::opencl(kernel("", body));
    let built_in = Filter::convolve("0 0 0 0 0 0 1".parse().unwrap(), 0.0);
    let chain = |middle: &Filter| [Filter::blur(1.0), middle.clone().border(Border::Replicate), Filter::equalize()];
    let photo = pictures::sample("astronaut.png").crop_imm(150, 40, 150, 150);
    let input = Image::from_frame(&photo);
    let cascade = Cascade::bundled("frontalface_default").unwrap();
    let faces = reference().detect(&cascade, &photo, &Params::new().filters(chain(&built_in))).unwrap();
    assert_eq!(faces.len(), 1);
    for mut detector in [target.open(), Detector::with_options(Options::new().backend(Backend::Cpu)).unwrap()] {
        for place in [Filter::region, Filter::isolated_region] {
            let [mine, built_in] =
                [&mine, &built_in].map(|filter| chain(&place(filter.clone(), Rect::new(9, 8, 70, 60))));
            let timed = detector.filter_timed(&input, &mine, 1).unwrap();
            assert_eq!(timed.image, reference().filter(&input, &built_in).unwrap());
            assert_eq!(
                (timed.devices[0].backend, timed.devices[1].backend),
                (detector.device().backend, Backend::OpenCl)
            );
        }
        assert_eq!(detector.detect(&cascade, &photo, &Params::new().filters(chain(&mine))).unwrap(), faces);
    }
}

/// The kernel refuses to build on NVIDIA's compiler. So on a machine with such a GPU and a CPU device, this also tests
/// the fallback from one to the other.
pub fn running_on_a_cpu_device_is_announced_once(_: &Target) {
    let kinds = haarscope_core::devices().into_iter().filter(|device| device.backend == Backend::OpenCl);
    let is_gpu: Vec<_> = kinds.map(|device| device.kind < haarscope_core::DeviceKind::Cpu).collect();
    let not_on_nvidia = kernel("", "#ifdef __NV_CL_C_VERSION\n#error not on this GPU\n#endif");
    let mut detector = Detector::with_options(Options::new().backend(Backend::Cpu)).unwrap();
    let input = noise([2, 2], 1, Depth::U8, 0);
    let runs = [(); 2].map(|()| detector.filter_timed(&input, &[Filter::opencl(not_on_nvidia.clone())], 1));
    let Ok(timed) = &runs[1] else { return assert!(!is_gpu.contains(&false), "{runs:?}") };
    let notices = detector.take_notices();
    assert_eq!(notices.len(), usize::from(timed.devices[0].kind >= haarscope_core::DeviceKind::Cpu), "{notices:?}");
    let cause = if is_gpu.contains(&true) { "not on this GPU" } else { "there is no OpenCL GPU" };
    assert!(notices.iter().all(|notice| notice.contains("falls back to the CPU device") && notice.contains(cause)));
    eprintln!("{notices:?}");
}
