// Names a file for each topic, so that it is legal on any file system and cannot leave its folder.

/** Leaves room for suffixes within 255 bytes, at four bytes for a character. */
const LONGEST_STEM = 56;
const LONGEST_ASCII_STEM = 200;
/** Windows keeps these names for devices, whatever their extension. */
const DEVICE = /^(?:con|prn|aux|nul|(?:com|lpt)[\d¹²³])(?=\.|$)/i;

/** Gives out stems that differ also where letter case is ignored. */
export class FileStems {
  /** The last suffix that was tried for each stem that is taken. */
  readonly #suffixes = new Map<string, number>();

  /** `/imu/data` gives `imu_data`, or `imu_data_2` if that is taken. */
  take(topic: string): string {
    const plain = topic
      .normalize("NFC")
      .replace(/^[^\p{L}\p{N}_]+|[^\p{L}\p{M}\p{N}_]$/gu, "")
      .replace(/[^\p{L}\p{M}\p{N}_.-]+|\.{2,}/gu, "_")
      .replace(DEVICE, "$&_");
    const longest = /^[\w.-]*$/.test(plain) ? LONGEST_ASCII_STEM : LONGEST_STEM;
    const wanted = Array.from(plain).slice(0, longest).join("") || "topic";
    const keyOf = (stem: string): string => stem.toUpperCase().toLowerCase();
    let stem = wanted;
    while (this.#suffixes.has(keyOf(stem))) {
      const suffix = this.#suffixes.get(keyOf(wanted))! + 1;
      this.#suffixes.set(keyOf(wanted), suffix);
      stem = `${wanted}_${suffix}`;
    }
    this.#suffixes.set(keyOf(stem), 1);
    return stem;
  }
}
