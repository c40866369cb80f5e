// What the page's scripts use of miniquad's gl.js, of the game, and of single browsers.

interface GameExports {
  memory: WebAssembly.Memory;
  tegotae_start(): void;
  focus(hasFocus: boolean): void;
  allocate_vec_u8(length: number): number;
  on_files_dropped_start(): void;
  on_file_dropped(name: number, nameLength: number, bytes: number, length: number): void;
  on_files_dropped_finish(): void;
}

/** The part of the game's status that the page shows. */
interface GameStatus {
  ticks: number;
  hash: string;
  first_difference: number | null;
  ended: boolean | null;
  cut: boolean | null;
  error: string | null;
}

declare const canvas: HTMLCanvasElement;
declare const importObject: WebAssembly.Imports;
declare var wasm_memory: WebAssembly.Memory;
declare var wasm_exports: GameExports;
declare var blocking_event_loop: boolean;

interface Navigator {
  audioSession?: { type: string };
  keyboard?: { getLayoutMap(): Promise<ReadonlyMap<string, string>> };
}
