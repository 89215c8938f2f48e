// Builds a pipeline of each WGSL file with Dawn, on its null backend and at WebGPU's default limits.
// Usage: node tint.mjs DAWN/index.js FILE...

import { readFileSync } from "node:fs";

const [dawn, ...files] = process.argv.slice(2);
const gpu = (await import(dawn)).create(["backend=null"]);
const device = await (await gpu.requestAdapter()).requestDevice();
let failures = 0;
for (const file of files) {
    device.pushErrorScope("validation");
    const module = device.createShaderModule({ code: readFileSync(file, "utf8") });
    device.createComputePipeline({ layout: "auto", compute: { module } });
    const error = await device.popErrorScope();
    if (error) {
        console.error(`${file}: ${error.message}`);
        failures++;
    }
}
console.log(`Tint compiled ${files.length - failures} of ${files.length} shaders`);
process.exit(failures ? 1 : 0);
