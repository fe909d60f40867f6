// What Node takes to start and end with nothing to do is the yardstick of `pj --help`.
export {};
