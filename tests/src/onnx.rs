//! Writes small ONNX files. Field numbers are those of `onnx.proto`.

use prost::Message;

#[derive(Message)]
struct ModelFile {
    #[prost(int64, tag = "1")]
    ir_version: i64,
    #[prost(message, required, tag = "7")]
    graph: Graph,
    #[prost(message, required, tag = "8")]
    operator_set: OperatorSet,
}

#[derive(Message)]
struct OperatorSet {
    #[prost(int64, tag = "2")]
    version: i64,
}

/// An ONNX graph under construction. Tensors are known by their names, which the methods return.
#[derive(Message)]
pub struct Graph {
    #[prost(message, repeated, tag = "1")]
    nodes: Vec<Node>,
    #[prost(message, repeated, tag = "5")]
    initializers: Vec<Tensor>,
    #[prost(message, repeated, tag = "11")]
    inputs: Vec<Declaration>,
    #[prost(message, repeated, tag = "12")]
    outputs: Vec<Declaration>,
}

#[derive(Message)]
struct Node {
    #[prost(string, repeated, tag = "1")]
    inputs: Vec<String>,
    #[prost(string, tag = "2")]
    output: String,
    #[prost(string, tag = "4")]
    operator: String,
    #[prost(message, repeated, tag = "5")]
    attributes: Vec<Attribute>,
}

/// One attribute of a node.
#[derive(Message)]
pub struct Attribute {
    #[prost(string, tag = "1")]
    name: String,
    #[prost(int64, optional, tag = "3")]
    integer: Option<i64>,
    #[prost(string, optional, tag = "4")]
    text: Option<String>,
    #[prost(int64, repeated, tag = "8")]
    integers: Vec<i64>,
}

#[derive(Message)]
struct Tensor {
    #[prost(int64, repeated, tag = "1")]
    shape: Vec<i64>,
    /// 1 for 32-bit floats, and 7 for 64-bit integers.
    #[prost(int32, tag = "2")]
    data_type: i32,
    #[prost(string, tag = "8")]
    name: String,
    #[prost(bytes = "vec", tag = "9")]
    raw_data: Vec<u8>,
}

#[derive(Message)]
struct Declaration {
    #[prost(string, tag = "1")]
    name: String,
    #[prost(message, required, tag = "2")]
    value_type: ValueType,
}

#[derive(Message)]
struct ValueType {
    #[prost(message, required, tag = "1")]
    tensor: TensorType,
}

#[derive(Message)]
struct TensorType {
    #[prost(int32, tag = "1")]
    data_type: i32,
    #[prost(message, required, tag = "2")]
    shape: Shape,
}

#[derive(Message)]
struct Shape {
    #[prost(message, repeated, tag = "1")]
    sides: Vec<Side>,
}

#[derive(Message)]
struct Side {
    #[prost(int64, tag = "1")]
    length: i64,
}

fn declare(name: &str, shape: &[i64]) -> Declaration {
    let shape = Shape { sides: shape.iter().map(|&length| Side { length }).collect() };
    Declaration { name: name.into(), value_type: ValueType { tensor: TensorType { data_type: 1, shape } } }
}

impl Attribute {
    /// A list of integers.
    pub fn integers(name: &str, values: &[i64]) -> Self {
        Self { name: name.into(), integers: values.to_vec(), ..Self::default() }
    }

    fn string(name: &str, value: &str) -> Self {
        Self { name: name.into(), text: Some(value.into()), ..Self::default() }
    }
}

impl Graph {
    /// The name of the picture.
    pub const INPUT: &str = "input";

    /// Adds a node with one output.
    pub fn node(&mut self, operator: &str, inputs: &[&str], attributes: Vec<Attribute>) -> String {
        let inputs = inputs.iter().map(|&name| name.into()).collect();
        let output = format!("t{}", self.nodes.len());
        self.nodes.push(Node { inputs, output: output.clone(), operator: operator.into(), attributes });
        output
    }

    fn constant(&mut self, shape: &[i64], data_type: i32, raw_data: Vec<u8>) -> String {
        let name = format!("w{}", self.initializers.len());
        self.initializers.push(Tensor { shape: shape.to_vec(), data_type, name: name.clone(), raw_data });
        name
    }

    fn floats(&mut self, shape: &[i64], values: &[f32]) -> String {
        self.constant(shape, 1, values.iter().flat_map(|value| value.to_le_bytes()).collect())
    }

    /// Adds a padded convolution. `shape` is the output channels, the input channels of a group, and the kernel's side.
    /// It has a stride of 2 if it reads the picture, and is depthwise if it is any other 3×3 one.
    pub fn convolve(&mut self, input: &str, shape: [usize; 3], weights: &[f32], biases: &[f32]) -> String {
        let [outputs, inputs, side] = shape.map(|length| length as i64);
        let weights = self.floats(&[outputs, inputs, side, side], weights);
        let biases = self.floats(&[outputs], biases);
        let is_stem = input == Self::INPUT;
        let groups = if side == 3 && !is_stem { outputs } else { 1 };
        let attributes = vec![
            Attribute { name: "group".into(), integer: Some(groups), ..Attribute::default() },
            Attribute::integers("kernel_shape", &[side; 2]),
            Attribute::integers("pads", &[side / 2; 4]),
            Attribute::integers("strides", &[1 + i64::from(is_stem); 2]),
        ];
        self.node("Conv", &[input, &weights, &biases], attributes)
    }

    /// Adds a ReLU.
    pub fn relu(&mut self, input: &str) -> String {
        self.node("Relu", &[input], Vec::new())
    }

    /// Adds a 2×2 maximum pool.
    pub fn pool(&mut self, input: &str) -> String {
        let attributes = ["kernel_shape", "strides"].map(|name| Attribute::integers(name, &[2, 2]));
        self.node("MaxPool", &[input], attributes.into())
    }

    /// Doubles `coarse` in size, and adds it to `fine`.
    pub fn merge(&mut self, fine: &str, coarse: &str) -> String {
        let region = self.floats(&[0], &[]);
        let scales = self.floats(&[4], &[1.0, 1.0, 2.0, 2.0]);
        let modes = [("mode", "nearest"), ("coordinate_transformation_mode", "asymmetric"), ("nearest_mode", "floor")];
        let attributes = modes.map(|(name, value)| Attribute::string(name, value));
        let doubled = self.node("Resize", &[coarse, &region, &scales], attributes.into());
        self.node("Add", &[fine, &doubled], Vec::new())
    }

    /// Makes a map into the output `KIND_STRIDE`, as a list of cells. `cls` and `obj` end with a sigmoid.
    pub fn output(&mut self, input: &str, kind: &str, stride: i64, channels: usize) {
        let transposed = self.node("Transpose", &[input], vec![Attribute::integers("perm", &[0, 2, 3, 1])]);
        let shape = [1, -1, channels as i64].into_iter().flat_map(i64::to_le_bytes).collect();
        let shape = self.constant(&[3], 7, shape);
        let list = self.node("Reshape", &[&transposed, &shape], Vec::new());
        if channels == 1 {
            self.node("Sigmoid", &[&list], Vec::new());
        }
        let name = format!("{kind}_{stride}");
        self.outputs.push(declare(&name, &[1, (640 / stride).pow(2), channels as i64]));
        self.nodes.last_mut().unwrap().output = name;
    }

    /// The bytes of the file.
    pub fn finish(mut self) -> Vec<u8> {
        self.inputs.push(declare(Self::INPUT, &[1, 3, 640, 640]));
        ModelFile { ir_version: 6, graph: self, operator_set: OperatorSet { version: 11 } }.encode_to_vec()
    }
}

/// Rewrites a file so that each `Reshape` takes the batch size from its input, as in an export with dynamic axes.
pub fn with_computed_shapes(file: &[u8]) -> Vec<u8> {
    let mut file = ModelFile::decode(file).unwrap();
    let graph = &mut file.graph;
    for mut node in std::mem::take(&mut graph.nodes) {
        if node.operator == "Reshape" {
            let [zero, one, three] = [0, 1, 3_i64].map(|index| graph.constant(&[1], 7, index.to_le_bytes().into()));
            let mut add = |operator: &str, part: &str, inputs: &[&str]| {
                let inputs = inputs.iter().map(|&name| name.into()).collect();
                let output = node.output.clone() + part;
                let axis = Attribute { name: "axis".into(), integer: Some(0), ..Attribute::default() };
                let attributes = Vec::from_iter((operator == "Concat").then_some(axis));
                graph.nodes.push(Node { inputs, output: output.clone(), operator: operator.into(), attributes });
                output
            };
            let shape = add("Shape", "/shape", &[&node.inputs[0]]);
            let batch = add("Gather", "/batch", &[&shape, &zero]);
            let rest = add("Slice", "/rest", &[&node.inputs[1], &one, &three]);
            node.inputs[1] = add("Concat", "/joined", &[&batch, &rest]);
        }
        graph.nodes.push(node);
    }
    file.encode_to_vec()
}
