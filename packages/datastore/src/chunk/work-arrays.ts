/** Arrays that bulk reads share, so that reading a chunk allocates nothing. */
import { MAX_CHUNK_ROWS } from "../kernels/kernels.js";

/** Room for one chunk's worth of results on their way to a caller's array. Never held across a call to user code. */
export interface WorkArrays {
  readonly doubles: Float64Array;
  readonly rows: Int32Array;
  readonly words: Int32Array;
}

let shared: WorkArrays | undefined;

/** This thread's work arrays. */
export function workArrays(): WorkArrays {
  return (shared ??= {
    doubles: new Float64Array(MAX_CHUNK_ROWS),
    rows: new Int32Array(MAX_CHUNK_ROWS),
    words: new Int32Array(2 * MAX_CHUNK_ROWS),
  });
}
