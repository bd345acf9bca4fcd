// The host's half of internal/core/nnet/kernel_wasm.go. It is plain JavaScript so that Go's tests can run it under Node.

/** Instantiates a Go program that writes its own SIMD kernel, as a second module over its memory. */
export async function instantiate(program, imports) {
  let run;
  const kernel = {
    link(at, size) {
      const memory = instance.exports.mem;
      const module = new Uint8Array(memory.buffer, at, size);
      if (!WebAssembly.validate(module)) return false;
      run = new WebAssembly.Instance(new WebAssembly.Module(module), { go: { memory } }).exports.run;
      return true;
    },
    run: (network, head, words, trace) => run(network, head, words, trace),
  };
  const compiled = program instanceof WebAssembly.Module ? program : await WebAssembly.compile(program);
  const instance = await WebAssembly.instantiate(compiled, { ...imports, kernel });
  return instance;
}
