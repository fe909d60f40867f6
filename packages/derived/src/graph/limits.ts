/** How many rows a transform gets at a time, which is also how far apart its checkpoints are. */
export const CHECKPOINT_ROWS: number = 4096;

/** So many of the newest checkpoints are kept however close they are, as most late rows are only a little late. */
export const RECENT_CHECKPOINTS: number = 8;

/** Past this many evicted samples of one input, a node gives up rewinding into them. */
export const MOST_CARRIED = 65_536;
