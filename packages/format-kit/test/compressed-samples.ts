/** The text that the samples hold. */
export const SAMPLE = new TextEncoder().encode(
  Array.from({ length: 40 }, (_, i) => `${i * i},${"ab".repeat(i % 5)}${"z".repeat((i * 7) % 23)}\n`).join(""),
);

const bytes = (base64) => new Uint8Array(Buffer.from(base64, "base64"));

/** The output of each format's reference program, with checksums: `zstd -19`, `lz4 -BX` and `bzip2 -1`. */
export const COMPRESSED = {
  zstd: bytes(
    "KLUv/QRozQUAMkoWEMCnA+/HvxUR2rTJsq+4CQO3BK8Z7wXeUrzFK8hLAG8B3iu3XCOXjFvjjrv3DXGJS+yaXbsXboVL6oq6dQvv8Rpn8RIAJN" +
      "tdLJCoj6Hjx1C5xxxDdo8hTiApoDDEMM+MAVBCMcwH15sq+qm40cXTvKbJ0vuk8uhodCkyiVJDGyHwgiI7qDWx+kXFTlmlQqGeU5GpprKL1DG6" +
      "OQSNrzhzJLgXO5sa41t9BMyqU4mMLfPKF39ycCk7Fs7Y",
  ),
  lz4: bytes(
    "BCJNGHRAvZQBAACCMCwKMSxhYnoBAFUKNCxhYg4AAwIAIQo5FQAMFwADAgAzCjE2HwADIQBDCjI1LBwAAQIAIAozIQABCwAKAgAiCjRZAFJ6en" +
      "oKNnkAAQ0AAwIAIAo4mQACAgADEwAGAgCQCjEwMCx6CjEyJAAEFwAyCjE0RwAEEQADAgAyCjE2agANGgADAgAwCjE5pAACAgACFAArCjLHAEB6" +
      "CjI1JQACHwAKAgAyCjI4YQAAFwAyCjMyhgACDwADAgAwCjM2qwACAgADFAAHAgAgCjTQAEB6CjQ0JgAFGQAyCjQ4TAAFEgADAgAyCjUycgBQYW" +
      "IKNTeYAAICAAQfABw2vgAxego2JwADIQAKAgAjCjdOAAEXACMKN3UAAxAAAwIAIQo4nAACAgADFAAIAgAhCjnDADF6CjnqAAYbADMKMTASAQYU" +
      "AAMCADMKMTA6AWFhYnoKMTFiAQICAAMiAADkAQ3MAAAVAAGyAQQlAAoCADMKMTPxAQIYAAAYAgJHAQQSAAMCADEKMTVBAgICAAMVAAUCAFB6en" +
      "p6CoxbhSMAAAAAryZBdA==",
  ),
  bz2: bytes(
    "QlpoMTFBWSZTWee3gVQAADj5gH//8AAABH/gMAAAEDAAzZCFDaRk9R4o9QANBqeKaGlAAAGgSakSaAAAGgoIgDOs6oBJHrmjkUDK81VM8Gd6RL" +
      "RsXOEoiI6/ZB4CvYJEKCwXmQZ6l8M1H3G+WLVrSGDMJH7LvYoW0u6GImYKbTEMkVASKSzfGSmzFIaiULYWZGXaHV1lriNBQEAgEAgkFGRioRRi" +
      "QUVH8AQ2yBVqCAsgFVRJUJSIrCfxdyRThQkOe3gVQA==",
  ),
};
