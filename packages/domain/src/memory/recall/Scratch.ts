/**
 * Zeroed arrays that each query borrows anew. Allocating them would set off a full garbage
 * collection every hundred queries. One is only good until its name is asked for again.
 */
export class Scratch {
  readonly #buffers = new Map<string, ArrayBuffer>();

  floats(name: string, length: number): Float32Array {
    return new Float32Array(this.#buffer(name, length), 0, length).fill(0);
  }

  integers(name: string, length: number): Int32Array {
    return new Int32Array(this.#buffer(name, length), 0, length).fill(0);
  }

  #buffer(name: string, length: number): ArrayBuffer {
    const bytes = length * Int32Array.BYTES_PER_ELEMENT;
    const kept = this.#buffers.get(name);
    if (kept && kept.byteLength >= bytes) return kept;
    // The index grows between queries.
    const buffer = new ArrayBuffer(Math.ceil(bytes * 1.25));
    this.#buffers.set(name, buffer);
    return buffer;
  }
}
