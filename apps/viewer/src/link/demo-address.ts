// Shared by the page and its worker.

/** What the page opens to have its worker load the simulated flight. */
export const DEMO_ADDRESS = "demo:flight";

/** The name of the dataset that it becomes. */
export const DEMO_NAME = "demo";
