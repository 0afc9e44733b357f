# Sourced from the project's root. Puts a Rust that builds for WebAssembly on the PATH, from conda-forge if need be.
target=wasm32-unknown-unknown
if [ ! -d "$(rustc --print target-libdir --target $target)" ]; then
    toolchain=$PWD/target/wasm-toolchain
    [ -x "$toolchain/bin/cargo" ] ||
        micromamba create -q -y -p "$toolchain" -c conda-forge rust=1.96 rust-std-$target
    PATH=$toolchain/bin:$PATH
fi
