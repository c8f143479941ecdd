// Writes `dist`: the WebAssembly module, its loader, the opening book, and the routes with their types.
// It needs Rust with the target wasm32-unknown-unknown.

import { execFileSync } from "node:child_process";
import { copyFile, readFile, rm, writeFile } from "node:fs/promises";
import { fileURLToPath } from "node:url";
import { routeFiles } from "./routes.js";

const TARGET = "wasm32-unknown-unknown";
const RUST_FLAGS = [
  "-C target-feature=+simd128",
  // As large as a native program's.
  "-C link-arg=-zstack-size=8388608",
  // Less inlining and unrolling make the download much smaller, and the kernels ask for what they need.
  "-C llvm-args=-inline-threshold=20 -C llvm-args=-inlinehint-threshold=100",
  "-C llvm-args=-unroll-runtime=false -C llvm-args=-unroll-allow-partial=false",
].join(" ");

process.chdir(fileURLToPath(new URL("../..", import.meta.url)));

/**
 * It has a folder of its own, since its Rust may not be the one that builds the program.
 * @param {string} command
 * @param {string[]} flags
 * @param {Record<string, string>} variables
 */
function cargo(command, flags, variables) {
  const common = ["--locked", "--package", "qisolve-js", "--target-dir", "target/js"];
  execFileSync("cargo", [command, ...common, ...flags], { stdio: "inherit", env: { ...process.env, ...variables } });
}

const { version } = JSON.parse(await readFile("js/package.json", "utf8"));
const spec = await readFile("openapi.yaml", "utf8");
if (!spec.includes(`\n  version: ${version}\n`)) throw new Error("js/package.json must have the version that Cargo.toml has");

cargo("build", ["--lib", "--profile", "wasm", "--target", TARGET], { CARGO_TARGET_WASM32_UNKNOWN_UNKNOWN_RUSTFLAGS: RUST_FLAGS });
await rm("js/dist", { recursive: true, force: true });
// It runs once, so it is compiled as quickly as can be.
const unoptimised = { CARGO_PROFILE_DEV_OPT_LEVEL: "0", CARGO_PROFILE_DEV_DEBUG: "false", CARGO_INCREMENTAL: "0" };
cargo("run", ["--features", "bindgen", "--", `target/js/${TARGET}/wasm/engine.wasm`, "js/dist"], unoptimised);

await copyFile("src/zhangqi/book/book.bin", "js/dist/book.bin");
for (const [name, text] of Object.entries(await routeFiles(spec))) await writeFile(`js/dist/${name}`, text);
for (const licence of ["LICENSE-APACHE", "LICENSE-MIT"]) await copyFile(licence, `js/${licence}`);
