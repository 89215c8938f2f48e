//! The few messages of the ONNX format that describe an inference graph. Field numbers are those of `onnx.proto`.

use prost::Message;

use crate::limits;

/// The value of `TensorProto.data_type` for 32-bit floats.
const FLOAT: i32 = 1;

#[derive(Message)]
struct ModelFile {
    #[prost(message, optional, tag = "7")]
    graph: Option<Graph>,
}

#[derive(Message)]
pub(super) struct Graph {
    /// In an order in which every node follows those that it reads.
    #[prost(message, repeated, tag = "1")]
    pub nodes: Vec<Node>,
    #[prost(message, repeated, tag = "5")]
    pub initializers: Vec<Tensor>,
    #[prost(message, repeated, tag = "11")]
    pub inputs: Vec<NamedValue>,
}

#[derive(Message)]
pub(super) struct NamedValue {
    #[prost(string, tag = "1")]
    pub name: String,
}

#[derive(Message)]
pub(super) struct Node {
    #[prost(string, repeated, tag = "1")]
    pub inputs: Vec<String>,
    #[prost(string, repeated, tag = "2")]
    pub outputs: Vec<String>,
    #[prost(string, tag = "4")]
    pub operator: String,
    #[prost(message, repeated, tag = "5")]
    pub attributes: Vec<Attribute>,
}

#[derive(Message)]
pub(super) struct Attribute {
    #[prost(string, tag = "1")]
    pub name: String,
    #[prost(int64, tag = "3")]
    pub integer: i64,
    #[prost(bytes = "vec", tag = "4")]
    pub text: Vec<u8>,
    #[prost(message, optional, boxed, tag = "5")]
    pub tensor: Option<Box<Tensor>>,
    #[prost(int64, repeated, tag = "8")]
    pub integers: Vec<i64>,
}

#[derive(Message)]
pub(super) struct Tensor {
    #[prost(int64, repeated, tag = "1")]
    pub shape: Vec<i64>,
    #[prost(int32, tag = "2")]
    data_type: i32,
    #[prost(float, repeated, tag = "4")]
    float_data: Vec<f32>,
    #[prost(string, tag = "8")]
    pub name: String,
    #[prost(bytes = "vec", tag = "9")]
    raw_data: Vec<u8>,
    /// It is 1 if the values are stored in a separate file.
    #[prost(int32, tag = "14")]
    data_location: i32,
}

/// Decodes a file, and checks it against the limits on its size and on its graph's.
pub(super) fn decode(bytes: &[u8]) -> Result<Graph, String> {
    if bytes.len() > limits::MODEL_BYTES {
        return Err(format!("it is larger than {} MiB, the limit for a model", limits::MODEL_BYTES >> 20));
    }
    if bytes.is_empty() {
        return Err("it is empty".into());
    }
    if bytes.starts_with(b"version https://git-lfs") {
        return Err(
            "it is a Git LFS pointer, and not the model itself: run `git lfs pull`, or download the file".into()
        );
    }
    let file =
        ModelFile::decode(bytes).map_err(|error| format!("it is cut short, or is not an ONNX file ({error})"))?;
    let graph = file.graph.ok_or("it is cut short, or is not an ONNX file (it holds no graph)")?;
    if graph.nodes.len() > limits::MODEL_NODES {
        return Err(format!("its graph has {} nodes, and the limit is {}", graph.nodes.len(), limits::MODEL_NODES));
    }
    Ok(graph)
}

impl Node {
    pub fn attribute(&self, name: &str) -> Option<&Attribute> {
        self.attributes.iter().find(|attribute| attribute.name == name)
    }

    /// The name of the input at `index`. ONNX writes an empty name for an optional input that is left out.
    pub fn input(&self, index: usize) -> &str {
        self.inputs.get(index).map_or("", String::as_str)
    }

    pub fn output(&self) -> &str {
        self.outputs.first().map_or("", String::as_str)
    }
}

impl Tensor {
    /// Its values, which must be finite 32-bit floats and as many as its shape says.
    pub fn floats(&self) -> Result<Vec<f32>, String> {
        let name = &self.name;
        if self.data_type != FLOAT {
            return Err(format!("`{name}` does not hold 32-bit floats; quantised and 16-bit models are not supported"));
        }
        if self.data_location != 0 {
            return Err(format!("`{name}` is stored in a separate file, which is not supported"));
        }
        let raw = self.raw_data.as_chunks().0.iter().map(|bytes| f32::from_le_bytes(*bytes));
        let values: Vec<f32> = raw.chain(self.float_data.iter().copied()).collect();
        let expected = self.shape.iter().try_fold(1_usize, |count, &side| count.checked_mul(side.try_into().ok()?));
        if expected != Some(values.len()) {
            return Err(format!("`{name}` has {} values, which does not fit its shape", values.len()));
        }
        if !values.iter().all(|value| value.is_finite()) {
            return Err(format!("`{name}` holds a value that is not a finite number"));
        }
        Ok(values)
    }
}
