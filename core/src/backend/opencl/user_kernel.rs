//! Builds and runs a user's OpenCL kernel: checks its signature, sets its arguments, and creates the images that it
//! reads and writes.

#![allow(unsafe_code, reason = "OpenCL calls")]

use std::{ffi::CString, ptr, sync::Mutex};

use opencl3::{
    command_queue::CommandQueue,
    context::Context,
    device::Device,
    error_codes::{CL_BUILD_PROGRAM_FAILURE, ClError},
    event::Event,
    kernel::{CL_KERNEL_ARG_ACCESS_READ_ONLY, CL_KERNEL_ARG_ACCESS_WRITE_ONLY, Kernel},
    memory::{
        CL_ADDRESS_CLAMP_TO_EDGE, CL_FILTER_NEAREST, CL_FLOAT, CL_MEM_OBJECT_IMAGE2D, CL_MEM_READ_WRITE, CL_RGBA,
        CL_UNORM_INT8, CL_UNORM_INT16, ClMem, Image, Sampler,
    },
    program::{Program, build_program},
    types::{CL_FALSE, cl_image_desc, cl_image_format, cl_mem},
};

use super::failure;
use crate::{
    Error, Result, Size,
    filter::{Depth, KernelArg, Layout, Pass, UserKernel},
    locked,
};

/// The file name that the compiler is given for the user's source. The real name is put into the messages afterwards,
/// because inside the source it could be read as code.
const FILE: &str = "haarscope-user-kernel";

/// OpenCL's scalar types, with the range of each integer type. The 64-bit ranges stop where f64 stops being exact.
const SCALARS: [(&str, Option<(f64, f64)>); 10] = [
    ("float", None),
    ("double", None),
    ("char", Some((-128.0, 127.0))),
    ("uchar", Some((0.0, 255.0))),
    ("short", Some((-32_768.0, 32_767.0))),
    ("ushort", Some((0.0, 65_535.0))),
    ("int", Some((-2_147_483_648.0, 2_147_483_647.0))),
    ("uint", Some((0.0, 4_294_967_295.0))),
    ("long", Some((-9e15, 9e15))),
    ("ulong", Some((0.0, 9e15))),
];

/// What is passed for one argument of the user's kernel.
enum Argument {
    Input,
    Output,
    Sampler,
    Scalar { kind: &'static str, range: Option<(f64, f64)>, parameter: KernelArg },
}

pub(super) struct BuiltUserKernel {
    arguments: Vec<Argument>,
    /// The user's kernel, then the `to_image` and `from_image` kernels of images.cl.
    kernels: Mutex<[Kernel; 3]>,
    sampler: Sampler,
}

// SAFETY: OpenCL objects may be used from any thread. The exception is setting a kernel's arguments, and the kernels
// are behind a lock.
unsafe impl Sync for BuiltUserKernel {}

/// Returns a depth's sample type in OpenCL C, the sample value that maps to 1.0, and the channel type of its images.
fn opencl_types(depth: Depth) -> (&'static str, &'static str, u32) {
    match depth {
        Depth::U8 => ("uchar", "255.0f", CL_UNORM_INT8),
        Depth::U16 => ("ushort", "65535.0f", CL_UNORM_INT16),
        Depth::I16 => ("short", "32767.0f", CL_FLOAT),
        _ => ("float", "1.0f", CL_FLOAT),
    }
}

/// Returns a name as the user wrote it. PoCL adds a prefix to any name that a built-in function also has, such as
/// `step`.
fn source_name(name: &str) -> &str {
    name.trim_start_matches("_cl_")
}

/// Rewrites the compiler's log with the user's file name and line numbers, and removes the driver's own remarks.
/// `lines_before` is the length of the prelude.
fn tidy_log(log: &str, name: &str, lines_before: usize) -> String {
    let log = log.trim_matches(['\0', '\n', ' ']);
    let is_noise = |line: &str| {
        line.trim().is_empty() || line.contains("failed to build the program") || line.starts_with("(): Warning")
    };
    // NVIDIA's compiler ignores `#line`, so its line numbers are corrected here.
    let renumbered = |line: &str| {
        let (number, rest) = line.strip_prefix("<kernel>:")?.split_once(':')?;
        Some(format!("{FILE}:{}:{rest}", number.parse::<usize>().ok()?.checked_sub(lines_before)?))
    };
    let lines = log.lines().filter(|line| !is_noise(line)).map(|line| renumbered(line).unwrap_or(line.to_owned()));
    lines.take(40).collect::<Vec<_>>().join("\n").replace("haarscope_", "").replace(FILE, name)
}

/// Returns the built program and its kernels' names, or else the compiler's log. `Program::build` is avoided because it
/// asks for the names even if there are no kernels, which crashes NVIDIA's driver.
fn compile(context: &Context, device: &Device, text: &str, options: &str) -> Result<(Program, String), String> {
    let program = Program::create_from_source(context, text)?;
    let options = CString::new(options).map_err(|error| error.to_string())?;
    match build_program(program.get(), &[device.id()], &options, None, ptr::null_mut()) {
        Err(CL_BUILD_PROGRAM_FAILURE) => return Err(program.get_build_log(device.id())?),
        built => built.map_err(ClError)?,
    }
    let names = if program.get_num_kernels()? == 0 { String::new() } else { program.get_kernel_names()? };
    Ok((program, names))
}

impl BuiltUserKernel {
    /// Builds the kernel for an input and an output of these `depths`, and checks its signature.
    pub fn build(context: &Context, device: &Device, user: &UserKernel, depths: [Depth; 2]) -> Result<Self> {
        if device.image_support() != Ok(true) {
            return Err(user.error("the device has no images"));
        }
        let [(from, from_unit, _), (to, to_unit, _)] = depths.map(opencl_types);
        let defines: String = user.defines.iter().map(|(name, value)| format!("#define {name} {value}\n")).collect();
        let prelude = format!("{}{defines}#line 1 \"{FILE}\"\n", include_str!("kernels/user_prelude.cl"));
        let text = format!("{prelude}{}\n", user.source);
        let options = format!("-cl-kernel-arg-info -D HAARSCOPE_FROM_UNIT={from_unit} -D HAARSCOPE_TO_UNIT={to_unit}");
        let (program, names) = compile(context, device, &text, &options).map_err(|log| {
            user.error(format_args!("it does not build:\n{}", tidy_log(&log, &user.name, prelude.lines().count())))
        })?;
        let names: Vec<_> = names.split_terminator(';').collect();
        let entry = user.choose_entry(&names.iter().map(|name| source_name(name)).collect::<Vec<_>>())?;
        let kernel = Kernel::create(&program, names.iter().find(|name| source_name(name) == entry).unwrap_or(&entry))
            .map_err(failure)?;
        let arguments = arguments(&kernel, user, entry)?;

        let stored = if to == "float" { "convert_float".to_owned() } else { format!("convert_{to}_sat_rte") };
        let options =
            format!("-w -D FROM={from} -D TO={to} -D FROM_UNIT={from_unit} -D TO_UNIT={to_unit} -D STORED={stored}");
        let images = Program::create_and_build_from_source(context, include_str!("kernels/images.cl"), &options)
            .map_err(|log| Error::Device(format!("the image kernels did not build: {log}")))?;
        let [to_image, from_image] =
            ["to_image", "from_image"].map(|name| Kernel::create(&images, name).map_err(failure));
        let sampler =
            Sampler::create(context, CL_FALSE, CL_ADDRESS_CLAMP_TO_EDGE, CL_FILTER_NEAREST).map_err(failure)?;
        Ok(Self { arguments, kernels: Mutex::new([kernel, to_image?, from_image?]), sampler })
    }

    /// Lists the numeric arguments, except a `width` or `height` that is filled in from the picture.
    pub fn kernel_args(&self) -> Vec<KernelArg> {
        let parameter = |argument: &Argument| match argument {
            Argument::Scalar { parameter, .. } if default_from_size(parameter, Size::default()).is_none() => {
                Some(parameter.clone())
            }
            _ => None,
        };
        self.arguments.iter().filter_map(parameter).collect()
    }

    /// Returns the value of each numeric argument, and 0 for each of the others. Fails if a value is missing, does not
    /// fit its type, or belongs to no argument.
    pub fn values(&self, user: &UserKernel, size: Size) -> Result<Vec<f64>> {
        let takes = |name: &String| {
            self.arguments.iter().any(|a| matches!(a, Argument::Scalar { parameter, .. } if parameter.name == *name))
        };
        if let Some(unknown) = user.values.keys().find(|name| !takes(name)) {
            let names: Vec<_> = self.kernel_args().into_iter().map(|parameter| parameter.name).collect();
            let names = if names.is_empty() { "no numbers".to_owned() } else { names.join(", ") };
            return Err(user.error(format_args!("the kernel has no argument called `{unknown}`; it takes {names}")));
        }
        let value = |argument: &Argument| {
            let Argument::Scalar { kind, range, parameter } = argument else { return Ok(0.0) };
            let name = &parameter.name;
            let value = user.values.get(name).copied().or(parameter.default).or(default_from_size(parameter, size));
            let value = value.ok_or_else(|| user.error(format_args!("the argument `{kind} {name}` needs a value")))?;
            let fits = range
                .map_or(value.is_finite(), |(least, most)| value.fract() == 0.0 && (least..=most).contains(&value));
            fits.then_some(value)
                .ok_or_else(|| user.error(format_args!("the argument `{kind} {name}` cannot hold {value}")))
        };
        self.arguments.iter().map(value).collect()
    }

    /// Enqueues the copy into the input image, the user's kernel, and the copy out of the output image. Returns the
    /// event of the user's kernel, for timing.
    pub fn enqueue(
        &self,
        queue: &CommandQueue,
        images: &Images,
        values: &[f64],
        args: &[u32; 8],
        [source, target]: [cl_mem; 2],
    ) -> opencl3::Result<Event> {
        let [kernel, to_image, from_image] = &*locked(&self.kernels);
        let [input, output] = images.images.each_ref().map(ClMem::get);
        let size = images.layouts[0].size;
        let items = [size.width as usize, size.height as usize];
        // SAFETY: each argument is set with the type that the kernel declares, and the planes hold a picture of this size.
        unsafe {
            let run = |kernel: &Kernel| {
                queue.enqueue_nd_range_kernel(kernel.get(), 2, ptr::null(), items.as_ptr(), ptr::null(), &[])
            };
            for (kernel, memories) in [(to_image, &[source, input, output][..]), (from_image, &[output, target])] {
                kernel.set_arg(0, args)?;
                (1..).zip(memories).try_for_each(|(index, memory)| kernel.set_arg(index, memory))?;
            }
            for ((index, argument), &value) in (0..).zip(&self.arguments).zip(values) {
                match *argument {
                    Argument::Input => kernel.set_arg(index, &input),
                    Argument::Output => kernel.set_arg(index, &output),
                    Argument::Sampler => kernel.set_arg(index, &self.sampler.get()),
                    Argument::Scalar { kind: "float", .. } => kernel.set_arg(index, &(value as f32)),
                    Argument::Scalar { kind: "double", .. } => kernel.set_arg(index, &value),
                    Argument::Scalar { kind: "char" | "uchar", .. } => kernel.set_arg(index, &(value as i64 as i8)),
                    Argument::Scalar { kind: "short" | "ushort", .. } => kernel.set_arg(index, &(value as i64 as i16)),
                    Argument::Scalar { kind: "int" | "uint", .. } => kernel.set_arg(index, &(value as i64 as i32)),
                    Argument::Scalar { .. } => kernel.set_arg(index, &(value as i64)),
                }?;
            }
            run(to_image)?;
            let event = run(kernel)?;
            run(from_image).map(|_| event)
        }
    }
}

/// Returns the picture's width or height, if the argument is an integer of that name and has no other default.
fn default_from_size(parameter: &KernelArg, size: Size) -> Option<f64> {
    let default_from_size =
        [("width", size.width), ("height", size.height)].into_iter().find(|(name, _)| *name == parameter.name)?;
    (parameter.is_integer && parameter.default.is_none()).then_some(default_from_size.1.into())
}

/// Reads the kernel's signature, which must have one input image, one output image, and otherwise only numbers and
/// samplers.
fn arguments(kernel: &Kernel, user: &UserKernel, entry: &str) -> Result<Vec<Argument>> {
    let argument = |index| {
        let name = source_name(&kernel.get_arg_name(index).map_err(failure)?).to_owned();
        let kind = kernel.get_arg_type_name(index).map_err(failure)?.replace("unsigned ", "u");
        let access = kernel.get_arg_access_qualifier(index).map_err(failure)?;
        match (kind.rsplit(' ').next().unwrap_or_default(), SCALARS.iter().find(|scalar| scalar.0 == kind)) {
            ("image2d_t", _) if access == CL_KERNEL_ARG_ACCESS_READ_ONLY => Ok(Argument::Input),
            ("image2d_t", _) if access == CL_KERNEL_ARG_ACCESS_WRITE_ONLY => Ok(Argument::Output),
            ("sampler_t", _) => Ok(Argument::Sampler),
            (_, Some(&(kind, range))) => {
                Ok(Argument::Scalar { kind, range, parameter: user.parameter(&name, range.is_some()) })
            }
            _ => Err(user.wrong_signature(entry, format_args!("takes `{kind} {name}`, which cannot be given to it"))),
        }
    };
    let arguments = (0..kernel.num_args().map_err(failure)?).map(argument).collect::<Result<Vec<_>>>()?;
    let inputs = arguments.iter().filter(|argument| matches!(argument, Argument::Input)).count();
    let outputs = arguments.iter().filter(|argument| matches!(argument, Argument::Output)).count();
    if (inputs, outputs) != (1, 1) {
        let fault = format!("takes {inputs} read_only and {outputs} write_only image2d_t, and needs one of each");
        return Err(user.wrong_signature(entry, fault));
    }
    Ok(arguments)
}

/// The input image and the output image of a user's kernel.
pub(super) struct Images {
    pub layouts: [Layout; 2],
    images: [Image; 2],
}

impl Images {
    pub fn new(context: &Context, device: &Device, pass: &Pass) -> Result<Self> {
        let width = pass.from.size.width as usize;
        let height = pass.from.size.height as usize;
        let most = (device.image2d_max_width().map_err(failure)?, device.image2d_max_height().map_err(failure)?);
        if width > most.0 || height > most.1 {
            return Err(Error::DeviceLimit(format!(
                "the OpenCL device's images are at most {}x{} pixels",
                most.0, most.1
            )));
        }
        let make = |layout: Layout| {
            let format =
                cl_image_format { image_channel_order: CL_RGBA, image_channel_data_type: opencl_types(layout.depth).2 };
            // SAFETY: OpenCL requires zero in every other field of a 2D image's description, and no host pointer is
            // given.
            unsafe {
                let shape = cl_image_desc {
                    image_type: CL_MEM_OBJECT_IMAGE2D,
                    image_width: width,
                    image_height: height,
                    ..std::mem::zeroed()
                };
                Image::create(context, CL_MEM_READ_WRITE, &format, &shape, ptr::null_mut()).map_err(failure)
            }
        };
        Ok(Self { layouts: [pass.from, pass.to], images: [make(pass.from)?, make(pass.to)?] })
    }
}
