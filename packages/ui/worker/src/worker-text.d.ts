/** `worker.ts` with all that it needs, as one script. `bundle.js` writes this module. */
declare const text: string;
export default text;
