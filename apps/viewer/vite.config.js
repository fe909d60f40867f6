export default {
  // Relative URLs let the files be served from any folder.
  base: "./",
  logLevel: "warn",
  worker: { format: "es" },
  build: {
    target: "es2023",
    // The content security policy allows no data: URL.
    assetsInlineLimit: 0,
    modulePreload: { polyfill: false },
    reportCompressedSize: false,
  },
};
