/** How many rows a transform gets at a time, which is also how far apart its checkpoints are. */
export const CHECKPOINT_ROWS: number = 4096;

/**
 * Blocks are this many times as long while many more rows are still to come. That spreads the cost of a block, and gives
 * the output large chunks, where late rows are least likely to ask for a checkpoint.
 */
export const LONG_BLOCK_FACTOR: number = 4;

/** So many of the newest checkpoints are kept however close they are, as most late rows are only a little late. */
export const RECENT_CHECKPOINTS: number = 8;

/** Past this many evicted samples of one input, a node gives up rewinding into them. */
export const MOST_CARRIED = 65_536;

/** How many of its input's first times a transform may preview. */
export const PREVIEW_ROWS: number = 256;
