export function instantiate(program: BufferSource, imports: WebAssembly.Imports): Promise<WebAssembly.Instance>;
